#include "model/storage/progressformat.h"

using namespace Qt::StringLiterals;

namespace {

Shapes readShapes(const JsonPart &json)
{
    Shapes shapes;
    for (const JsonPart &item : json.list()) {
        const std::string shape = item.text().toUpper().remove(u' ').trimmed().toStdString();
        if (Board::fromText(shape))
            shapes.insert(shape);
        else
            item.reject(Flaw::ImpossibleTask);
    }
    return shapes;
}

QJsonArray writeShapes(const Shapes &shapes)
{
    return listOf(shapes, QString::fromStdString);
}

} // namespace

Progress readProgress(const JsonPart &json)
{
    json.expect({u"solved"_s, u"missed"_s});
    return {readShapes(json[u"solved"]), readShapes(json[u"missed"])};
}

QJsonObject writeProgress(const Progress &progress)
{
    return {{u"solved"_s, writeShapes(progress.solved)},
            {u"missed"_s, writeShapes(progress.missed)}};
}
