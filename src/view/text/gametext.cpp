#include "view/text/gametext.h"

#include "model/textutils.h"

#include <map>

QString GameText::mark(Mark mark)
{
    return mark == Mark::X ? QStringLiteral("X") : QStringLiteral("O");
}

QString GameText::content(std::optional<Mark> mark)
{
    return mark ? GameText::mark(*mark) : tr("empty");
}

QString GameText::place(Cell cell)
{
    const std::array places{
        tr("top left"),    tr("top middle"),    tr("top right"),
        tr("middle left"), tr("centre"),        tr("middle right"),
        tr("bottom left"), tr("bottom middle"), tr("bottom right"),
    };
    return places.at(cell - 1);
}

QString GameText::line(const Line &line)
{
    const std::map<Line, QString> names{
        {{1, 2, 3}, tr("top row")},       {{4, 5, 6}, tr("middle row")},
        {{7, 8, 9}, tr("bottom row")},    {{1, 4, 7}, tr("left column")},
        {{2, 5, 8}, tr("middle column")}, {{3, 6, 9}, tr("right column")},
        {{1, 5, 9}, tr("downhill line")}, {{3, 5, 7}, tr("uphill line")},
    };
    return names.at(line);
}

QString GameText::theLine(const Line &line)
{
    const std::map<Line, QString> names{
        {{1, 2, 3}, tr("the top row")},       {{4, 5, 6}, tr("the middle row")},
        {{7, 8, 9}, tr("the bottom row")},    {{1, 4, 7}, tr("the left column")},
        {{2, 5, 8}, tr("the middle column")}, {{3, 6, 9}, tr("the right column")},
        {{1, 5, 9}, tr("the downhill line")}, {{3, 5, 7}, tr("the uphill line")},
    };
    return names.at(line);
}

QString GameText::turn(Mark mark)
{
    return tr("Player %1's turn").arg(GameText::mark(mark));
}

QString GameText::win(Mark winner)
{
    return tr("Player %1 wins!").arg(mark(winner));
}

QString GameText::draw()
{
    return tr("It's a draw!");
}

QString GameText::moveNumber(const Board &board)
{
    return tr("Move %1").arg(board.moveCount() + 1);
}

QString GameText::winningLines(const Board &board)
{
    QStringList lines;
    for (const Line &each : board.winningLines())
        lines << line(each);
    return TextUtils::list(lines);
}

QString GameText::opponent(Opponent opponent)
{
    if (opponent == Opponent::Human)
        return tr("Two players");
    //: An opponent's name and its level: "Fox (Medium)".
    return tr("%1 (%2)").arg(name(opponent), level(opponent));
}

QString GameText::name(Opponent level)
{
    const std::map<Opponent, QString> names{
        {Opponent::Human, tr("Friend")}, {Opponent::Beginner, tr("Chick")},
        {Opponent::Easy, tr("Frog")},    {Opponent::Medium, tr("Fox")},
        {Opponent::Hard, tr("Owl")},     {Opponent::Perfect, tr("Robot")}};
    return names.at(level);
}

QString GameText::nameAsSubject(Opponent level)
{
    const std::map<Opponent, QString> names{{Opponent::Beginner, tr("Chick", "acts")},
                                            {Opponent::Easy, tr("Frog", "acts")},
                                            {Opponent::Medium, tr("Fox", "acts")},
                                            {Opponent::Hard, tr("Owl", "acts")},
                                            {Opponent::Perfect, tr("Robot", "acts")}};
    return names.at(level);
}

QString GameText::level(Opponent level)
{
    const std::map<Opponent, QString> names{{Opponent::Beginner, tr("Beginner")},
                                            {Opponent::Easy, tr("Easy")},
                                            {Opponent::Medium, tr("Medium")},
                                            {Opponent::Hard, tr("Hard")},
                                            {Opponent::Perfect, tr("Perfect")}};
    return names.at(level);
}

QString GameText::skillOf(Opponent level)
{
    const std::map<Opponent, QString> skills{
        {Opponent::Beginner, tr("It tries to let you win.")},
        {Opponent::Easy, tr("It takes a win when it sees one.")},
        {Opponent::Medium, tr("It takes a win, and blocks yours.")},
        {Opponent::Hard, tr("It starts well, and looks for two ways to win.")},
        {Opponent::Perfect, tr("It never loses.")}};
    return skills.at(level);
}

QString GameText::playAs(PlayAs playAs)
{
    const std::array names{tr("Play as X"), tr("Play as O"), tr("&Take Turns to Start")};
    return names.at(static_cast<size_t>(playAs));
}
