#include "view/screens/howitworks/trace.h"

#include "view/text/gametext.h"

#include <QFile>
#include <QMap>

using namespace Qt::StringLiterals;

namespace {

// The source files are embedded as resources.
QString embeddedFile(const QString &path)
{
    QFile file(u":/code/"_s + path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        return {};
    return QString::fromUtf8(file.readAll());
}

QStringList tableOfLines()
{
    const QStringList header = embeddedFile(u"core/board.h"_s).split(u'\n');
    const qsizetype first = header.indexOf(header.filter(u"allLines{"_s).value(0));
    const qsizetype last = header.indexOf(u"}};", first);
    return header.mid(first, last - first + 1);
}

// A function ends at the first unindented "}".
QStringList sourceOf(const QString &function)
{
    const QMap<QString, QString> files{{u"Board"_s, u"core/board.cpp"_s},
                                       {u"GameModel"_s, u"model/gamemodel.cpp"_s},
                                       {u"BoardKeyboard"_s, u"view/board/boardkeyboard.cpp"_s}};
    const QString text = embeddedFile(files[function.section(u':', 0, 0)]);
    const qsizetype name = text.indexOf(u' ' + function + u'(');
    const qsizetype start = text.lastIndexOf(u'\n', name) + 1;
    const qsizetype end = text.indexOf(u"\n}", name) + 2;
    return text.sliced(start, end - start).split(u'\n');
}

// The running line is the first that contains the text.
Trace traceAt(const QStringList &code, const QString &text, const QStringList &values)
{
    const bool usesAt = !code.filter(u"at(a)"_s).isEmpty();
    return {code, code.indexOf(code.filter(text).value(0)), values, usesAt};
}

QString toBool(bool value)
{
    return value ? u"true"_s : u"false"_s;
}

} // namespace

Trace Trace::ofRefusalCheck(Cell cell, std::optional<Refusal> refusal)
{
    const std::array names{u"NoSuchCell"_s, u"CellTaken"_s, u"GameOver"_s, u"ComputersTurn"_s};
    const QString text = refusal ? names.at(static_cast<size_t>(*refusal)) : u"nullopt"_s;
    const QString meaning = refusal ? tr("The move is refused.") : tr("The move is allowed.");
    return traceAt(sourceOf(u"GameModel::whyRefused"_s), text, {u"cell = %1"_s.arg(cell), meaning});
}

Trace Trace::ofLetter(const QString &letter)
{
    return traceAt(sourceOf(u"BoardKeyboard::handleTyping"_s), u"refuseLetter"_s,
                   {u"text = \"%1\""_s.arg(letter), tr("The move is refused.")});
}

Trace Trace::ofPlacing(const Board &before, Cell cell)
{
    QStringList code = sourceOf(u"GameModel::place"_s);
    code << QString() << sourceOf(u"Board::turn"_s);
    const QString values = u"cell = %1, mark = %2"_s.arg(cell).arg(GameText::mark(before.turn()));
    return traceAt(code, u"push_back"_s, {values});
}

Trace Trace::ofTurn(const Board &board)
{
    const int count = board.moveCount();
    return traceAt(
        sourceOf(u"Board::turn"_s), u"return"_s,
        {u"moveCount() = %1, m_starter = %2"_s.arg(count).arg(GameText::mark(board.starter())),
         u"%1 % 2 = %2 → %3"_s.arg(count).arg(count % 2).arg(GameText::mark(board.turn()))});
}

Trace Trace::ofLine(const Board &board, const Line &line)
{
    const auto [a, b, c] = line;
    const auto at = [&board](Cell cell) { return GameText::content(board.at(cell)); };
    const QList<std::pair<QString, bool>> tests{
        {u"at(a) → %1"_s.arg(at(a)), board.at(a).has_value()},
        {u"at(a) == at(b) → %1 == %2"_s.arg(at(a), at(b)), board.at(a) == board.at(b)},
        {u"at(b) == at(c) → %1 == %2"_s.arg(at(b), at(c)), board.at(b) == board.at(c)}};

    QStringList values{u"a = %1, b = %2, c = %3"_s.arg(a).arg(b).arg(c)};
    for (qsizetype index = 0; index < tests.size(); ++index) {
        const auto &[test, holds] = tests[index];
        values << u"%1 → %2"_s.arg(test, toBool(holds));
        if (!holds && index < tests.size() - 1) {
            values << tr("The && stops here, and asks no more.");
            break;
        }
    }
    QStringList code = tableOfLines();
    code << QString() << sourceOf(u"Board::isComplete"_s);
    code << QString() << sourceOf(u"Board::winningLines"_s);
    return traceAt(code, u"&&"_s, values);
}

Trace Trace::ofOutcome(const Board &board)
{
    const QStringList code = sourceOf(u"Board::winner"_s)
                             << QString() << sourceOf(u"Board::outcome"_s);
    const QString winner = GameText::content(board.winner());
    if (board.winner())
        return traceAt(code, u"XWins"_s, {u"winner() = %1 → %1Wins"_s.arg(winner)});
    const QString outcome = board.isOver() ? u"Draw"_s : u"Open"_s;
    return traceAt(code, u"Outcome::Draw"_s,
                   {tr("There is no winner."),
                    u"moveCount() = %1 → %2"_s.arg(board.moveCount()).arg(outcome)});
}

QString Trace::noteForC()
{
    return tr("This is C++. at(a) is the mark in cell a, and counts as false if the cell is empty. "
              "In C, with an array that starts at 0, you would test board[a - 1] != ' '.");
}

QString Trace::allCode()
{
    QStringList functions{tableOfLines().join(u'\n')};
    for (const QString &name : {u"GameModel::whyRefused"_s, u"GameModel::place"_s, u"Board::turn"_s,
                                u"Board::winningLines"_s, u"Board::isComplete"_s,
                                u"Board::winner"_s, u"Board::outcome"_s})
        functions << sourceOf(name).join(u'\n');
    return functions.join(u"\n\n");
}
