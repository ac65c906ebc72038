#include "view/text/players.h"

#include "view/text/names.h"

Players::Players(std::optional<Mark> computer)
    : m_computer(computer)
{
}

QString Players::opening(Mark mark) const
{
    if (!m_computer)
        return within(mark);
    return mark == m_computer ? tr("The computer", "acts") : tr("You", "acts");
}

QString Players::within(Mark mark) const
{
    if (!m_computer)
        return tr("%1", "a mark acts").arg(Names::mark(mark));
    return mark == m_computer ? tr("the computer", "acts") : tr("you", "acts");
}
