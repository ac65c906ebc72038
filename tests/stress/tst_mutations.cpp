#include "model/storage/saveformat.h"
#include "stress/amount.h"
#include "support/files.h"
#include "support/parts.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>

class TestMutations : public QObject
{
    Q_OBJECT

    static QByteArray mutated(QByteArray bytes, Random &random)
    {
        static const QByteArrayList scraps =
            QByteArray("null true -1 0 3 9 10 1.5 1e99 2147483647 2147483648 \"x\" \"swap\" \"\" "
                       "[] {} [[[[ , : \" \\ \\ud800 \xff\xfe \xef\xbb\xbf")
                .split(' ');
        const auto below = [&random](qsizetype count) {
            return static_cast<qsizetype>(randomBelow(count, random));
        };
        for (qsizetype edits = 1 + below(2); edits > 0 && !bytes.isEmpty(); --edits) {
            const qsizetype at = below(bytes.size());
            // Random bytes seldom get past the JSON parser, so half the edits aim at a number.
            const qsizetype digit =
                std::find_if(bytes.cbegin() + at, bytes.cend(),
                             [](char each) { return each >= '0' && each <= '9'; })
                - bytes.cbegin();
            switch (below(10)) {
            case 0:
                bytes.truncate(at);
                break;
            case 1:
                bytes[at] = static_cast<char>(below(256));
                break;
            case 2:
                bytes.remove(at, below(40));
                break;
            case 3:
                bytes.insert(below(bytes.size()), bytes.mid(at, below(80)));
                break;
            case 4:
                bytes.insert(at, scraps.at(below(scraps.size())));
                break;
            default:
                bytes.replace(digit, 1, scraps.at(below(scraps.size())));
            }
        }
        return bytes;
    }

    // The scores, the games and the passes of a save, by their ids.
    static QByteArrayList earningsIn(const SaveData &data)
    {
        QByteArrayList lines;
        for (const QByteArray &line : toJson(data).replace(",\n", "\n").split('\n')) {
            if (!line.isEmpty() && !line.contains("\"start\"") && !line.contains("\"open\""))
                lines << line;
        }
        return lines;
    }

    // Every value in a file, without letter case, spaces or control characters. It reads the JSON
    // by itself.
    static void listValues(const QJsonValue &json, const QString &key, QStringList &values)
    {
        const QJsonObject object = json.toObject();
        for (auto each = object.begin(); each != object.end(); ++each)
            listValues(each.value(), each.key().trimmed().toLower(), values);
        const QJsonArray array = json.toArray();
        QString moves;
        for (const auto &item : array) {
            if (key == "moves")
                moves += item.toVariant().toString();
            else
                listValues(item, key, values);
        }
        QString value = json.toVariant().toString() + moves;
        value.removeIf([](QChar each) { return each.category() == QChar::Other_Control; });
        if (!value.isValidUtf16()) // half of a surrogate pair is no letter
            value.removeIf([](QChar each) { return each.isSurrogate(); });
        if (!value.isEmpty())
            values << key + '=' + value.simplified().toLower().remove(' ').remove(',');
    }

    // A value that is not written back, although no fault was told. It knows nothing of the formats
    // but what the docs say is not kept, or is kept under another name.
    static QString silentLoss(const QByteArray &bytes, const ParsedSave &reading)
    {
        if (!reading.errors.isEmpty())
            return {};
        QStringList had;
        QStringList kept;
        listValues(QJsonDocument::fromJson(QTextStream(bytes).readAll().toUtf8()).object(), {},
                   had);
        listValues(QJsonDocument::fromJson(toJson(reading.data)).object(), {}, kept);
        static const QRegularExpression notKept(
            R"(^(version|resets|new|rev|kind|streak|right|id|passed|player|first|side)=|=(0|false|human)$|^next=\d$)");
        for (const QString &each : std::as_const(had)) {
            const bool isKept =
                reading.version == formatVersion
                    ? kept.contains(each) || each.startsWith("version=")
                    : kept.join(' ').contains(each.section('=', 1)) || each.contains(notKept);
            if (!isKept)
                return each;
        }
        return {};
    }

    static QByteArray sampleFor(int seed)
    {
        QJsonObject sample =
            QJsonDocument::fromJson(savedSample(1 + seed % formatVersion)).object();
        if (sample["version"] != 3)
            return savedSample(1 + seed % formatVersion);
        // Format 3's notes of a repair and of the tasks that were done have no use now.
        sample.remove("repair");
        static const QRegularExpression done(R"("done":\[.*?\}\],)");
        return QString(QJsonDocument(sample).toJson(QJsonDocument::Compact)).remove(done).toUtf8();
    }

private slots:
    void checkSeesASilentLoss()
    {
        for (const int version : {2, formatVersion}) {
            ParsedSave reading = fromJson(savedSample(version));
            QCOMPARE(silentLoss(savedSample(version), reading), "");
            reading.data.taskResults.clear();
            QVERIFY(!silentLoss(savedSample(version), reading).isEmpty());
        }
    }

    // Each record is a line, so damage within one line can cost no other.
    void damageCostsOnlyTheRecordThatItHits()
    {
        const QByteArrayList lines = savedSample(formatVersion).split('\n');
        for (int seed = 0; seed < amount("STRESS_FILES", 1000); ++seed) {
            Random random(seed);
            const auto hit = 1 + static_cast<qsizetype>(randomBelow(lines.size() - 3, random));
            QByteArrayList damaged = lines;
            damaged[hit] = mutated(lines[hit], random);
            const QByteArray kept = toJson(fromJson(damaged.join('\n')).data);
            for (qsizetype index = 1; index < lines.size() - 2; ++index) {
                const QByteArray record = lines[index].chopped(1); // the last has no comma
                QVERIFY2(index == hit || kept.contains(record),
                         damaged[hit].toPercentEncoding("{}[]:,\""));
            }
        }
    }

    void whateverIsDroppedIsNamedAndSurvivesInTheCopy()
    {
        const int count = amount("STRESS_FILES", 1000);
        int accepted = 0;
        for (int seed = 0; seed < count; ++seed) {
            Random random(seed);
            const QByteArray bytes = mutated(sampleFor(seed), random);
            const QByteArray fault =
                "Seed " + QByteArray::number(seed) + ": " + bytes.toPercentEncoding(" {}[]:,\"");
            const QTemporaryDir home;
            const QString path = home.filePath("save.json");
            writeFile(path, bytes);
            Parts(path).match.startNextGame();

            const ParsedSave before = fromJson(bytes);
            if (before.version > formatVersion) {
                QVERIFY2(contentsOf(path) == bytes, fault);
                continue;
            }
            QVERIFY2(earningsIn(savedAt(path)) == earningsIn(before.data), fault);
            QVERIFY2(QFile::exists(path + ".damaged-1") == !before.errors.isEmpty(), fault);
            if (before.errors.isEmpty())
                ++accepted;
            else
                QVERIFY2(contentsOf(path + ".damaged-1") == bytes, fault);
            const QString lost = silentLoss(bytes, before);
            QVERIFY2(lost.isEmpty(), lost.toUtf8() + ". " + fault);
        }
        qInfo("%d files, %d of them still sound", count, accepted);
        QVERIFY(accepted > 0 && accepted < count);
    }
};

ADD_SUITE(TestMutations)
#include "tst_mutations.moc"
