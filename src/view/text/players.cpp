#include "view/text/players.h"

#include "view/text/names.h"

Players::Players(Lineup lineup)
    : m_lineup(std::move(lineup))
{
}

QString Players::given(Mark mark) const
{
    const QString name = m_lineup.nameOf(mark);
    const QList<uint> letters = name.toUcs4();
    const bool hasRightToLeft = std::any_of(letters.begin(), letters.end(), [](char32_t letter) {
        return QChar::direction(letter) == QChar::DirR || QChar::direction(letter) == QChar::DirAL;
    });
    // Left to themselves, such letters would turn the words and numbers beside them around too.
    constexpr QChar isolate(0x2068);
    constexpr QChar endIsolate(0x2069);
    return hasRightToLeft ? isolate + name + endIsolate : name;
}

QString Players::badge(Mark mark) const
{
    if (!given(mark).isEmpty())
        return given(mark);
    if (m_lineup.computer)
        return isComputer(mark) ? tr("Computer") : tr("You");
    if (needNumbers())
        return tr("Player %1").arg(mark == m_lineup.first ? 1 : 2);
    return tr("Player %1").arg(Names::mark(mark));
}

QString Players::nameOrMark(Mark mark) const
{
    if (given(mark).isEmpty())
        return tr("%1", "a mark acts").arg(Names::mark(mark));
    return tr("%1", "a named person acts").arg(given(mark));
}

QString Players::opening(Mark mark) const
{
    if (!m_lineup.computer || !given(mark).isEmpty())
        return nameOrMark(mark);
    return isComputer(mark) ? tr("The computer", "acts") : tr("You", "acts");
}

QString Players::within(Mark mark) const
{
    if (!m_lineup.computer || !given(mark).isEmpty())
        return nameOrMark(mark);
    return isComputer(mark) ? tr("the computer", "acts") : tr("you", "acts");
}
