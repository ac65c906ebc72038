#include "view/style/theme.h"

#include "view/style/colors.h"
#include "view/style/controlstyle.h"
#include "view/style/desktop.h"

#include <QApplication>
#include <QFont>
#include <QStyleHints>

namespace {

QPalette paletteOf(const QColor &window, const QColor &base, const QColor &text)
{
    QPalette palette(mix(window, base, 0.6), window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::Highlight, QColor(0x1a62d0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(isDark(window) ? 0x6cc0ff : 0x1450b0));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mix(text, window, 0.55));
    }
    return palette;
}

void useStyle(const QString &name)
{
    const auto *inUse = qobject_cast<ControlStyle *>(QApplication::style());
    if (inUse && inUse->baseStyle()->name() == name)
        return;
    QApplication::setStyle(new ControlStyle(name));
    // setStyle() resets menus and labels to the desktop's fonts. Restore the language's.
    if (QApplication::font().families().size() > 1)
        QApplication::setFont(QApplication::font());
}

QPalette ownPalette(bool isDarkTheme, bool isHighContrast)
{
    if (isHighContrast && isDarkTheme)
        return paletteOf(Qt::black, Qt::black, Qt::white);
    if (isHighContrast)
        return paletteOf(Qt::white, Qt::white, Qt::black);
    if (isDarkTheme)
        return paletteOf(0x12141f, 0x232637, 0xeceef8);
    return paletteOf(0xf3f2ee, 0xffffff, 0x1b1f33);
}

void useOwnPalette(bool isDarkTheme, bool isHighContrast)
{
    useStyle(QStringLiteral("fusion")); // native styles may ignore a palette that the program sets
    QApplication::setPalette(ownPalette(isDarkTheme, isHighContrast));
}

// The style of Windows 10 cannot be dark.
QString styleAtStart()
{
    const QString name = QApplication::style()->name();
    return name == u"windowsvista" ? QStringLiteral("fusion") : name;
}

// Keeps the desktop's palette if it matches the desktop's preferences. On GNOME, Qt's palette is
// light whatever the preference.
void followSystem(const Desktop &desktop, const QString &systemStyle)
{
    useStyle(systemStyle);
    if (QApplication::testAttribute(Qt::AA_SetPalette))
        QApplication::setPalette(QPalette()); // an empty palette restores the desktop's
    const Colors colors(QApplication::palette());
    const bool prefersDarkTheme = desktop.prefersDarkTheme(isDark(colors.window));
    const bool isAsPreferred =
        prefersDarkTheme == isDark(colors.window) && !desktop.prefersHighContrast();
    if (!colors.isHighContrast && !isAsPreferred)
        useOwnPalette(prefersDarkTheme, desktop.prefersHighContrast());
}

void setTitleBarTheme([[maybe_unused]] Theme theme)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QStyleHints *hints = QGuiApplication::styleHints();
    if (theme == Theme::System)
        hints->unsetColorScheme();
    else
        hints->setColorScheme(theme == Theme::Dark ? Qt::ColorScheme::Dark
                                                   : Qt::ColorScheme::Light);
#endif
}

} // namespace

void useTheme(Theme theme, const Desktop &desktop)
{
    static const QString systemStyle = styleAtStart();
    setTitleBarTheme(theme);
    if (theme == Theme::System)
        followSystem(desktop, systemStyle);
    else
        useOwnPalette(theme == Theme::Dark, desktop.prefersHighContrast());
}
