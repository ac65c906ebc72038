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

// Keeps the desktop's palette if it matches the desktop's preferences. On GNOME, Qt's palette is
// light whatever the preference.
void followSystem(const Desktop &desktop)
{
    if (QApplication::testAttribute(Qt::AA_SetPalette))
        QApplication::setPalette(QPalette()); // an empty palette restores the desktop's
    const Colors colors(QApplication::palette());
    const bool prefersDarkTheme = desktop.prefersDarkTheme(isDark(colors.window));
    const bool isAsPreferred =
        prefersDarkTheme == isDark(colors.window) && !desktop.prefersHighContrast();
    if (!colors.isHighContrast && !isAsPreferred)
        QApplication::setPalette(ownPalette(prefersDarkTheme, desktop.prefersHighContrast()));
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

// Native styles don't suit a game that paints itself: Windows 11's makes scroll areas transparent,
// macOS's makes our buttons overlap, and both may ignore our palette.
void chooseStyle()
{
    qputenv("QT_STYLE_OVERRIDE", "fusion");
}

void addControlStyle()
{
    if (qobject_cast<ControlStyle *>(QApplication::style()))
        return;
    QApplication::setStyle(new ControlStyle(QApplication::style()->name()));
}

void useTheme(Theme theme, const Desktop &desktop)
{
    setTitleBarTheme(theme);
    if (theme == Theme::System)
        followSystem(desktop);
    else
        QApplication::setPalette(ownPalette(theme == Theme::Dark, desktop.prefersHighContrast()));
}
