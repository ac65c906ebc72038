#include "view/style/colors.h"

#include <QPalette>

#include <cmath>

namespace {

double luminance(const QColor &color)
{
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF())
           + 0.0722 * linear(color.blueF());
}

QColor withContrast(const QColor &background, const QColor &color, double ratio)
{
    const QColor extreme = isDark(background) ? Qt::white : Qt::black;
    for (int percent = 0; percent < 100; percent += 4) {
        const QColor candidate = mix(color, extreme, percent / 100.0);
        if (contrast(candidate, background) >= ratio)
            return candidate;
    }
    return extreme;
}

} // namespace

double contrast(const QColor &a, const QColor &b)
{
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

bool isDark(const QColor &color)
{
    return contrast(color, Qt::white) > contrast(color, Qt::black);
}

QColor mix(const QColor &from, const QColor &to, double amount)
{
    const auto blend = [amount](int a, int b) { return qRound(a + (b - a) * amount); };
    return {blend(from.red(), to.red()), blend(from.green(), to.green()),
            blend(from.blue(), to.blue())};
}

QColor visibleOn(const QColor &background, const QColor &color)
{
    return withContrast(background, color, 3.0);
}

QColor readableOn(const QColor &background, const QColor &color)
{
    return withContrast(background, color, 4.5);
}

// Always the Active group: the game should not fade when another window has the focus.
Colors::Colors(const QPalette &palette)
    : window(palette.color(QPalette::Active, QPalette::Window))
    , text(palette.color(QPalette::Active, QPalette::WindowText))
    , card(palette.color(QPalette::Active, QPalette::Base))
    // Qt 6.4 does not report high contrast. Such palettes have a single background colour. So does
    // the normal palette of macOS 26, but its text is translucent.
    , isHighContrast(contrast(window, text) >= 7 && text.alpha() == 255
                     && (card == window || window == Qt::black || window == Qt::white))
{
    if (isHighContrast) {
        card = window;
        x = readableOn(window, palette.color(QPalette::Active, QPalette::Link));
        muted = o = good = bad = text;
        return;
    }
    // Nor does it report the colour scheme, so the window colour decides.
    const bool isDarkTheme = isDark(window);
    // Cards should look raised, so replace a base colour that is no lighter than the window.
    if (card.lightness() < window.lightness() + 8 || isDark(card) != isDarkTheme)
        card = mix(window, text, 0.09);
    text = readableOn(window, text);
    card = readableOn(text, card);

    const auto readable = [this](const QColor &color) {
        return readableOn(window, readableOn(card, color));
    };
    muted = readable(mix(window, text, 0.62));
    x = readable(isDarkTheme ? 0x6cc0ff : 0x1a62d0);
    o = readable(isDarkTheme ? 0xffb04d : 0xb34a00);
    good = readable(isDarkTheme ? 0x4fd18b : 0x127a3a);
    bad = readable(isDarkTheme ? 0xff8f9c : 0xc62839);
}

QColor Colors::textColorOn(const QColor &background) const
{
    if (isHighContrast)
        return readableOn(background, window);
    return readableOn(background, isDark(background) ? QColor(Qt::white) : QColor(nightBlue));
}

QColor Colors::mutedOn(const QColor &background, double strength) const
{
    return mix(background, text, isHighContrast ? 1 : strength);
}

QColor Colors::tinted(const QColor &color) const
{
    return readableOn(text, mix(card, color, isHighContrast ? 0 : 0.15));
}

QPen Colors::outline(qreal width) const
{
    return isHighContrast ? QPen(text, width) : QPen(Qt::NoPen);
}

// The same name has the same colour on every computer, which qHash would not give it.
QColor Colors::ofName(const QString &name) const
{
    constexpr std::array<QRgb, 7> choices{0x0b7d75, 0xc03d79, 0x6b4fd0, 0x2c7a32,
                                          0x2563b8, 0xc2402f, 0x9b3fb5};
    size_t sum = 0;
    for (const QChar letter : name)
        sum += letter.unicode();
    return isHighContrast ? text : QColor(choices.at(sum % choices.size()));
}

BoardColors::BoardColors(const QPalette &palette)
{
    const Colors colors(palette);
    if (!colors.isHighContrast)
        return;
    background = shadow = tile = colors.window;
    outline = pale = number = good = bad = colors.text;
    x = colors.x;
    o = colors.o;
    isHighContrast = true;
}
