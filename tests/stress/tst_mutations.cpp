#include "model/storage/saveformat.h"
#include "stress/amount.h"
#include "support/files.h"
#include "support/parts.h"

#include <QTemporaryDir>
#include <QTest>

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

private slots:
    void mutatedFileIsEitherPlayableOrKept()
    {
        const int count = amount("STRESS_FILES", 1000);
        int accepted = 0;
        for (int seed = 0; seed < count; ++seed) {
            Random random(seed);
            const QByteArray bytes = mutated(savedSample(1 + seed % formatVersion), random);
            const QByteArray failure =
                "Seed " + QByteArray::number(seed) + ": " + bytes.toPercentEncoding(" {}[]:,\"");
            const QTemporaryDir home;
            const QString path = home.filePath("save.json");
            writeFile(path, bytes);
            Parts(path).match.startNextGame();

            const auto before = fromJson(bytes);
            const auto after = fromJson(contentsOf(path));
            if (const auto *data = std::get_if<SaveData>(&before)) {
                ++accepted;
                QVERIFY2(Board::fromMoves(data->game.moves), failure);
                QVERIFY2(std::get<SaveData>(after).scores == data->scores, failure);
                QVERIFY2(std::get<SaveData>(after).progress == data->progress, failure);
            } else if (std::get<FormatError>(before) == FormatError::TooNew) {
                QVERIFY2(contentsOf(path) == bytes, failure);
            } else {
                QVERIFY2(QFile::exists(path + ".damaged-1")
                             && contentsOf(path + ".damaged-1") == bytes,
                         failure);
                QVERIFY2(std::holds_alternative<SaveData>(after), failure);
            }
        }
        qInfo("%d files, %d of them still sound", count, accepted);
        QVERIFY(accepted > 0 && accepted < count);
    }
};

QTEST_GUILESS_MAIN(TestMutations)
#include "tst_mutations.moc"
