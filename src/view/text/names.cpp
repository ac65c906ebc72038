#include "view/text/names.h"

#include <algorithm>

QString Names::mark(Mark mark)
{
    return mark == Mark::X ? QStringLiteral("X") : QStringLiteral("O");
}

QString Names::content(std::optional<Mark> mark)
{
    return mark ? Names::mark(*mark) : tr("empty");
}

QString Names::place(Cell cell)
{
    const std::array places{
        tr("top left"),    tr("top middle"),    tr("top right"),
        tr("middle left"), tr("centre"),        tr("middle right"),
        tr("bottom left"), tr("bottom middle"), tr("bottom right"),
    };
    return places.at(cell - 1);
}

QString Names::line(const Line &line)
{
    // In the order of allLines.
    const std::array names{
        tr("top row"),       tr("middle row"),   tr("bottom row"),       tr("left column"),
        tr("middle column"), tr("right column"), tr("falling diagonal"), tr("rising diagonal"),
    };
    return names.at(std::find(allLines.begin(), allLines.end(), line) - allLines.begin());
}
