#include "view/sound/sound.h"

#include <array>

QString fileOf(Sound sound)
{
    constexpr std::array names{u"x",    u"o",     u"refusal", u"win",    u"loss",
                               u"draw", u"right", u"star",    u"fanfare"};
    return QStringLiteral(":/sounds/%1.wav").arg(names.at(static_cast<size_t>(sound)));
}
