#include "model/storage/saveformat.h"

#include "model/storage/keys.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

using namespace Qt::StringLiterals;

namespace {

// Reads on past a fault and remembers that there was one, which saves a check on every line.
class Reader
{
public:
    SaveData read(const QJsonObject &root)
    {
        SaveData data;
        data.game = game(root[u"game"]);
        for (const auto &[opponent, key] : opponentKeys) {
            const QJsonValue score = root[u"scores"][key];
            data.scores.at(opponent) = {count(score[u"wins"]), count(score[u"losses"]),
                                        count(score[u"draws"])};
        }
        if (root[u"version"].toInt() >= 2) // format 1 had no lessons
            data.progress = {shapes(root[u"practice"][u"solved"]),
                             shapes(root[u"practice"][u"missed"])};
        return data;
    }

    bool isSound() const { return m_isSound; }

private:
    SavedGame game(const QJsonValue &json)
    {
        SavedGame game;
        game.opponent = oneOf(opponentKeys, json[u"opponent"]);
        game.side = oneOf(sideKeys, json[u"side"]);
        game.player = oneOf(markKeys, json[u"player"]);
        require(game.side == Side::Swap || json[u"side"] == json[u"player"]);
        const QJsonArray moves = list(json[u"moves"]);
        for (const auto &move : moves)
            game.moves.push_back(count(move));
        require(Board::fromMoves(game.moves).has_value());
        return game;
    }

    std::set<std::string> shapes(const QJsonValue &json)
    {
        std::set<std::string> shapes;
        const QJsonArray texts = list(json);
        for (const auto &each : texts) {
            const std::string shape = each.toString().toStdString();
            require(Board::fromText(shape).has_value());
            shapes.insert(shape);
        }
        return shapes;
    }

    int count(const QJsonValue &json)
    {
        require(json.toInt(-1) >= 0);
        return json.toInt();
    }

    template <typename Value, size_t count>
    Value oneOf(const std::array<Key<Value>, count> &keys, const QJsonValue &json)
    {
        const std::optional<Value> value = valueOf(keys, json.toString());
        require(value.has_value());
        return value.value_or(Value());
    }

    QJsonArray list(const QJsonValue &json)
    {
        require(json.isArray());
        return json.toArray();
    }

    void require(bool condition) { m_isSound = m_isSound && condition; }

    bool m_isSound = true;
};

QJsonArray listOf(const std::set<std::string> &shapes)
{
    QJsonArray list;
    for (const std::string &shape : shapes)
        list << QString::fromStdString(shape);
    return list;
}

} // namespace

std::variant<SaveData, FormatError> fromJson(const QByteArray &bytes)
{
    if (bytes.size() > largestFile)
        return FormatError::Damaged;
    // QTextStream heeds whichever byte-order mark an editor may have added.
    const QJsonObject root =
        QJsonDocument::fromJson(QTextStream(bytes).readAll().toUtf8()).object();
    const qint64 version = root[u"version"].toInteger();
    if (version > formatVersion)
        return FormatError::TooNew;

    Reader reader;
    const SaveData data = reader.read(root);
    if (version < 1 || !reader.isSound())
        return FormatError::Damaged;
    return data;
}

QByteArray toJson(const SaveData &data)
{
    QJsonArray moves;
    for (const Cell cell : data.game.moves)
        moves << cell;
    const QJsonObject game{
        {u"opponent"_s, wordOf(opponentKeys, data.game.opponent)},
        {u"side"_s, wordOf(sideKeys, data.game.side)},
        {u"player"_s, wordOf(markKeys, data.game.player)},
        {u"moves"_s, moves},
    };

    QJsonObject scores;
    for (const auto &[opponent, key] : opponentKeys) {
        const auto [wins, losses, draws] = data.scores.at(opponent);
        scores[key] = QJsonObject{{u"wins"_s, wins}, {u"losses"_s, losses}, {u"draws"_s, draws}};
    }

    const QJsonObject practice{{u"solved"_s, listOf(data.progress.solved)},
                               {u"missed"_s, listOf(data.progress.missed)}};
    const QJsonObject root{{u"version"_s, formatVersion},
                           {u"game"_s, game},
                           {u"scores"_s, scores},
                           {u"practice"_s, practice}};
    return QJsonDocument(root).toJson();
}
