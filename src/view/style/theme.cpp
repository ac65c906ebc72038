#include "view/style/theme.h"

#include "view/style/colors.h"

#include <QApplication>
#include <QIcon>
#include <QStyle>
#include <QStyleHints>

namespace {

QPalette paletteOf(const QColor &window, const QColor &base, const QColor &text)
{
    QPalette palette(mix(window, base, 0.6), window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::Highlight, QColor(0x1a6bdb));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, Colors(palette).x);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mix(text, window, 0.55));
    }
    return palette;
}

} // namespace

void useTheme(Theme theme)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // This brings the title bar along, where the platform allows.
    if (theme == Theme::System)
        QGuiApplication::styleHints()->unsetColorScheme();
    else
        QGuiApplication::styleHints()->setColorScheme(
            theme == Theme::Dark ? Qt::ColorScheme::Dark : Qt::ColorScheme::Light);
#endif
    // Native styles may ignore a palette that the program sets. Fusion honours it.
    static const QString systemStyle = QApplication::style()->name();
    const QString style = theme == Theme::System ? systemStyle : QStringLiteral("fusion");
    if (style != QApplication::style()->name())
        QApplication::setStyle(style);

    if (theme == Theme::Light)
        QApplication::setPalette(paletteOf(0xeff1f5, 0xffffff, 0x1d2129));
    else if (theme == Theme::Dark)
        QApplication::setPalette(paletteOf(0x1d2026, 0x2b2f37, 0xe9ecf1));
    else if (QApplication::testAttribute(Qt::AA_SetPalette))
        QApplication::setPalette(QPalette()); // one with no colours set hands back to the desktop
}

void useIcon()
{
    QIcon icon(QStringLiteral(":/icons/32.png"));
    icon.addFile(QStringLiteral(":/icons/128.png"));
    QApplication::setWindowIcon(icon);
}
