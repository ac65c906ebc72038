#include "model/storage/jsonpart.h"

#include "model/players/names.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <limits>

namespace {

constexpr auto notASection =
    QT_TRANSLATE_NOOP("FileError", "%1 should be a section in { }, not “%2”.");
constexpr auto illegalMove = QT_TRANSLATE_NOOP("FileError", "%1 has an illegal move, “%2”.");
constexpr auto impossibleTask = QT_TRANSLATE_NOOP("FileError", "%1 has an impossible task, “%2”.");

} // namespace

JsonPart::JsonPart(QJsonValue value, QString name, QList<FileError> &errors)
    : m_value(std::move(value))
    , m_section(std::move(name))
    , m_errors(&errors)
{
}

QString JsonPart::name() const
{
    if (m_key.isEmpty())
        return m_section;
    return m_section.isEmpty() ? m_key.toString() : m_section + u'.' + m_key.toString();
}

void JsonPart::reject(const char *sentence, const QStringList &choices) const
{
    constexpr qsizetype maxErrors = 10'000; // more would only fill the memory
    if (m_errors->size() < maxErrors)
        m_errors->append({sentence, name(), text(), choices});
}

JsonPart JsonPart::operator[](QStringView name) const
{
    const QJsonObject object = m_value.toObject();
    auto found = object.constFind(name);
    for (auto each = object.begin(); found == object.end() && each != object.end(); ++each) {
        if (isSameWord(each.key(), name))
            found = each;
    }
    JsonPart part(found == object.end() ? QJsonValue() : QJsonValue(found.value()), this->name(),
                  *m_errors);
    part.m_key = name;
    return part;
}

void JsonPart::expect(const std::vector<QStringView> &names) const
{
    if (!m_value.isObject() && !isMissing())
        reject(notASection);
    std::vector<QStringView> left = names; // each may come only once, however it is spelt
    const QStringList keys = m_value.toObject().keys();
    for (const QString &key : keys) {
        const auto isThatKey = [&key](QStringView name) { return isSameWord(key, name); };
        if (std::erase_if(left, isThatKey) > 0)
            continue;
        m_errors->append(
            {QT_TRANSLATE_NOOP("FileError", "In %1, “%2” is not a known part, or is there twice."),
             name().isEmpty() ? QStringLiteral("{ }") : name(), key});
    }
}

std::vector<JsonPart> JsonPart::list(size_t most) const
{
    if (!m_value.isArray() && !isMissing())
        reject(QT_TRANSLATE_NOOP("FileError", "%1 should be a list in [ ], not “%2”."));
    const QJsonArray array = m_value.toArray();
    const QString nameOfItems = name();
    std::vector<JsonPart> items;
    items.reserve(array.size());
    for (const auto &item : array) {
        if (items.size() == most) {
            reject(QT_TRANSLATE_NOOP("FileError", "%1 has too many entries."));
            break;
        }
        items.emplace_back(item, nameOfItems, *m_errors);
    }
    return items;
}

QString JsonPart::text() const
{
    if (m_value.isString() || isMissing())
        return m_value.toString();
    const QByteArray inBrackets = QJsonDocument(QJsonArray{m_value}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(inBrackets.sliced(1).chopped(1));
}

std::optional<qint64> JsonPart::wholeNumber() const
{
    if (const qint64 number = m_value.toInteger(-1); number >= 0)
        return number;
    bool isNumber = false;
    // Text such as "1.000" is not taken: it is one in some countries, and a thousand in others.
    const qint64 number = text().toLongLong(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

qint64 JsonPart::numberUpTo(qint64 most) const
{
    const qint64 number = isMissing() ? 0 : wholeNumber().value_or(-1);
    if (number >= 0 && number <= most)
        return number;
    reject(QT_TRANSLATE_NOOP("FileError", "%1 should be a whole number from 0 to %3, not “%2”."),
           {QString::number(most)});
    return 0;
}

int JsonPart::count() const
{
    return static_cast<int>(numberUpTo(std::numeric_limits<int>::max()));
}

Id JsonPart::requiredId() const
{
    if (id().isEmpty())
        reject(QT_TRANSLATE_NOOP("FileError", "%1 is missing."));
    return id();
}

QList<Id> JsonPart::ids() const
{
    QList<Id> ids;
    for (const JsonPart &item : list())
        ids.append(item.id());
    return ids;
}

QMap<Id, qint64> JsonPart::revisionsById() const
{
    if (!m_value.isObject() && !isMissing())
        reject(notASection);
    QMap<Id, qint64> revisions;
    const QJsonObject object = m_value.toObject();
    for (auto each = object.begin(); each != object.end(); ++each) {
        const JsonPart key(each.key(), name(), *m_errors);
        const JsonPart value(each.value(), name(), *m_errors);
        revisions[key.id()] = value.revision();
    }
    return revisions;
}

qint64 JsonPart::revision() const
{
    return numberUpTo(revisionLimit);
}

QString JsonPart::personsName() const
{
    if (text().contains(QChar::ReplacementCharacter)) {
        reject(QT_TRANSLATE_NOOP("FileError",
                                 "%1 has lost a letter, “%2”, as the file is not saved as UTF-8."));
        // The number keeps apart two names that have lost all their letters.
        const QString number = QString::number(qChecksum(this->name().toUtf8()));
        return cleanName(text().left(maxNameLength).replace(QChar::ReplacementCharacter, u'?')
                         + u' ' + number);
    }
    QString name = cleanName(text());
    if (name.size() <= maxStoredNameLength && (m_value.isString() || isMissing()))
        return name;
    reject(QT_TRANSLATE_NOOP("FileError", "%1 should be a name of at most %3 letters, not “%2”."),
           {QString::number(maxNameLength)});
    return cleanName(name.left(maxNameLength));
}

// They may be a list, [5, 1, 9], or digits, "519". Whatever is no number counts as 0.
Cells JsonPart::numbersOfMoves() const
{
    Cells numbers;
    if (m_value.isArray()) {
        for (const JsonPart &item : list()) {
            const qint64 number = item.wholeNumber().value_or(0);
            numbers.push_back(static_cast<Cell>(std::clamp<qint64>(number, -99, 99)));
        }
        return numbers;
    }
    const QString digits = text();
    for (const QChar letter : digits) {
        if (!letter.isSpace() && letter != u',')
            numbers.push_back(std::max(letter.digitValue(), 0));
    }
    return numbers;
}

Cells JsonPart::moves() const
{
    Cells moves = numbersOfMoves();
    Board board;
    for (size_t index = 0; index < moves.size(); ++index) {
        if (!board.canPlay(moves[index])) {
            m_errors->append({illegalMove, name(), QString::number(moves[index])});
            moves.resize(index);
            break;
        }
        board = board.after(moves[index]);
    }
    return moves;
}

Cells JsonPart::movesOfOpenGame() const
{
    Cells cells = moves();
    if (Board::fromMoves(cells)->isOver()) {
        m_errors->append({illegalMove, name(), QString::number(cells.back())});
        cells.pop_back();
    }
    return cells;
}

// A board as text, or the list of moves that lead to it.
std::optional<Board> JsonPart::task() const
{
    const std::optional<Board> board =
        m_value.isArray() ? Board::fromMoves(moves())
                          : Board::fromText(text().toUpper().remove(u' ').trimmed().toStdString());
    if (board && !board->isOver())
        return board;
    reject(impossibleTask);
    return std::nullopt;
}

std::vector<Board> JsonPart::tasks() const
{
    std::vector<Board> boards;
    for (const JsonPart &item : list()) {
        if (const std::optional<Board> board = item.task())
            boards.push_back(*board);
    }
    return boards;
}

Round JsonPart::round() const
{
    const JsonPart &json = *this;
    expect({u"next", u"missed"});
    return {json[u"next"].tasks(), json[u"missed"].toBool()};
}

FinalTestRecord JsonPart::finalTest() const
{
    const JsonPart &json = *this;
    expect({u"choices", u"failed", u"mark", u"moves"});
    return {.choices = json[u"choices"].finalTestChoices(),
            .failed = json[u"failed"].shapes(),
            .learner = json[u"mark"].choice(markKeys).value_or(Mark::X),
            .moves = json[u"moves"].moves()};
}

Shapes JsonPart::shapes() const
{
    Shapes shapes;
    for (const Board &board : tasks())
        shapes.insert(board.toText());
    return shapes;
}

std::map<Shape, FinalTestRecord::Choice> JsonPart::finalTestChoices() const
{
    std::map<Shape, FinalTestRecord::Choice> choices;
    for (const JsonPart &item : list()) {
        item.expect({u"board", u"then", u"times"});
        const std::optional<Board> board = item[u"board"].task();
        const Shape leadsTo = item[u"then"].text().toUpper().trimmed().toStdString();
        if (board && !choices.contains(board->toText()))
            choices[board->toText()] = {leadsTo, item[u"times"].count()};
        else
            item.reject(impossibleTask);
    }
    return choices;
}
