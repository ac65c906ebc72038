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

void useStyle(const QString &name)
{
    if (name != QApplication::style()->name())
        QApplication::setStyle(name);
}

void usePalette(bool isDarkOne, bool isHighContrast)
{
    useStyle(QStringLiteral("fusion")); // native styles may ignore a palette that the program sets
    if (isHighContrast)
        QApplication::setPalette(isDarkOne ? paletteOf(Qt::black, Qt::black, Qt::white)
                                           : paletteOf(Qt::white, Qt::white, Qt::black));
    else
        QApplication::setPalette(isDarkOne ? paletteOf(0x1d2026, 0x2b2f37, 0xe9ecf1)
                                           : paletteOf(0xeff1f5, 0xffffff, 0x1d2129));
}

} // namespace

void useTheme(Theme theme, const Desktop &desktop)
{
    // The style of Windows 10 cannot be dark, and under Wine it shuts a list as that first opens.
    static const QString systemStyle = QApplication::style()->name().replace(
        QStringLiteral("windowsvista"), QStringLiteral("fusion"));
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // This brings the title bar along, where the platform allows.
    if (theme == Theme::System)
        QGuiApplication::styleHints()->unsetColorScheme();
    else
        QGuiApplication::styleHints()->setColorScheme(
            theme == Theme::Dark ? Qt::ColorScheme::Dark : Qt::ColorScheme::Light);
#endif
    if (theme != Theme::System)
        return usePalette(theme == Theme::Dark, desktop.wantsHighContrast());

    useStyle(systemStyle);
    if (QApplication::testAttribute(Qt::AA_SetPalette))
        QApplication::setPalette(QPalette()); // one with no colours set hands back to the desktop
    const Colors own(QApplication::palette());
    const bool wantsDark =
        desktop.theme() == Theme::System ? isDark(own.window) : desktop.theme() == Theme::Dark;
    if (!own.isHighContrast && (wantsDark != isDark(own.window) || desktop.wantsHighContrast()))
        usePalette(wantsDark, desktop.wantsHighContrast());
}

void useIcon()
{
    QIcon icon(QStringLiteral(":/icons/32.png"));
    icon.addFile(QStringLiteral(":/icons/128.png"));
    QApplication::setWindowIcon(icon);
}
