#include "model/players/names.h"
#include "stress/amount.h"
#include "support/boards.h"
#include "support/parts.h"
#include "support/suite.h"

#include <QRegularExpression>

// Three windows share one file and are used at random. A ledger that knows nothing of records or
// revisions follows along, and must agree with the save at the end.
class TestLedger : public QObject
{
    Q_OBJECT

    static constexpr Lesson lesson = Lesson::Block;

    // It numbers the people. Joining two gives all that one has to the other.
    struct Ledger
    {
        struct Game
        {
            int x;
            int o;
            Outcome outcome;
            bool counts = true;
        };

        QMap<QString, int> people;
        int nextNumber = 0;
        QList<Game> games;
        QSet<int> medallists;
        QMap<int, int> tasksLeft; // in the round of one lesson that each has in progress
        QMap<int, Shapes> solved;
        QSet<int> graduates; // of that lesson

        int numberOf(const QString &name)
        {
            if (!people.contains(name))
                people[name] = nextNumber++;
            return people[name];
        }

        void rename(const QString &from, const QString &to)
        {
            const int old = numberOf(from);
            const int now = numberOf(to);
            people.remove(from);
            for (Game &game : games) {
                game.x = game.x == old ? now : game.x;
                game.o = game.o == old ? now : game.o;
            }
            if (medallists.remove(old))
                medallists.insert(now);
            if (graduates.remove(old))
                graduates.insert(now);
            solved[now].merge(solved.take(old));
            // Of two rounds, the further stands.
            const int left = tasksLeft.take(old);
            if (left > 0 && (tasksLeft.value(now) == 0 || left < tasksLeft.value(now)))
                tasksLeft[now] = left;
        }

        void startOver(const QString &name)
        {
            const int person = numberOf(name);
            medallists.remove(person);
            graduates.remove(person);
            solved.remove(person);
            tasksLeft.remove(person);
        }

        Score score(const QString &first, const QString &second, bool resets = false)
        {
            const int a = numberOf(first);
            const int b = numberOf(second);
            Score score;
            for (Game &game : games) {
                if (!game.counts || std::minmax(game.x, game.o) != std::minmax(a, b))
                    continue;
                game.counts = !resets;
                if (game.outcome == Outcome::Draw)
                    ++score.draws;
                else if ((game.outcome == Outcome::XWins) == (game.x == a))
                    ++score.wins;
                else
                    ++score.losses;
            }
            return score;
        }
    };

    struct School
    {
        explicit School(int seed)
            : random(seed)
        {
            for (std::optional<Parts> &each : windows)
                each.emplace(path);
        }

        int below(qsizetype count) { return static_cast<int>(randomBelow(count, random)); }
        QString anyName() { return names.at(below(names.size())); }

        static QString whoIsAt(const Model &model, Seat seat)
        {
            const QString name = model.seats.nameAt(seat);
            return name.isEmpty() ? model.seats.at(seat) : name;
        }

        void move(Model &model)
        {
            GameModel &game = model.match.game();
            if (game.board().isOver())
                model.match.startNextGame();
            for (int moves = 1 + below(9); moves > 0 && !game.board().isOver(); --moves)
                game.play(
                    game.board().emptyCells().at(below(std::ssize(game.board().emptyCells()))));
            if (!game.board().isOver())
                return;
            const Seat seatOfX = model.match.lineup().first == Mark::X ? Seat::Left : Seat::Right;
            ledger.games.append({ledger.numberOf(whoIsAt(model, seatOfX)),
                                 ledger.numberOf(whoIsAt(model, other(seatOfX))),
                                 game.board().outcome()});
        }

        // One task, so that the seats often change in the middle of a round.
        void study(Model &model)
        {
            const int person = ledger.numberOf(whoIsAt(model, Seat::Left));
            Course &course = model.course;
            Round round = course.round(lesson);
            if (round.toDo.empty())
                round = course.newRound(lesson);
            if (ledger.tasksLeft.value(person) == 0)
                ledger.tasksLeft[person] = static_cast<int>(round.toDo.size());
            ledger.solved[person].insert(shapeOf(round.toDo.front()));
            course.finishTask(lesson, round);
            if (--ledger.tasksLeft[person] == 0)
                ledger.graduates.insert(person);
        }

        void typeName(Model &model)
        {
            const auto seat = Seat(below(2));
            const QString name = below(5) == 0 ? QString() : anyName();
            const QString seated = whoIsAt(model, seat);
            const bool namesAGuest = isGuestId(seated) && !name.isEmpty() && !known.contains(name);
            const bool wasSaved = model.roster.isKnown(model.seats.personAt(seat));
            known.insert(name);
            if (const std::optional<GuestQuestion> question =
                    model.seats.selectPlayerByName(seat, name)) {
                const bool isYes = below(2) == 0;
                model.seats.answer(*question, isYes);
                if (isYes)
                    ledger.rename(seated, name);
            } else if (namesAGuest && wasSaved) {
                // What the guest has earned in other windows is then given to that name too.
                model.roster.rename(Person::nameless(seated), name);
                ledger.rename(seated, name);
            }
        }

        void rename(Model &model)
        {
            const QString from = anyName();
            const QString to = anyName();
            if (!known.contains(from) || from == to)
                return;
            model.roster.rename(personIn(model, from), to);
            ledger.rename(from, to);
            known.remove(from);
            known.insert(to);
        }

        // The clock decides nothing, so the file's dates may be anything.
        // Half of the games get another year, as from a computer whose clock is wrong.
        void changeTheClock()
        {
            static const QRegularExpression year(R"((?<= )\d{4}(?=-\d\d-\d\dT))");
            QStringList lines = QString(contentsOf(path)).split('\n');
            for (QString &line : lines) {
                if (line.contains(year) && below(2) == 0) {
                    line.replace(year, below(2) == 0 ? "2099" : "1999");
                    ++datesChanged;
                }
            }
            writeFile(path, lines.join('\n').toUtf8());
        }

        // What the window has not written is lost, and nothing is written as it goes.
        void kill(std::optional<Parts> &window) const
        {
            const QByteArray file = contentsOf(path);
            window->match.startNextGame();
            window->match.game().play(5);
            window.reset();
            writeFile(path, file);
            window.emplace(path);
        }

        void step()
        {
            std::optional<Parts> &window = windows.at(below(3));
            Model &model = window->model;
            model.storage.flush(); // as when it is activated
            const QString left = whoIsAt(model, Seat::Left);
            const int roll = below(100);
            if (roll < 20) {
                study(model);
            } else if (roll < 50) {
                move(model);
            } else if (roll < 64) {
                typeName(model);
            } else if (roll < 69) {
                rename(model);
            } else if (roll < 72) {
                model.match.prepareScoreReset().apply();
                ledger.score(left, whoIsAt(model, Seat::Right), true);
            } else if (roll < 76) {
                model.course.saveFinalTest({}, true, {});
                ledger.medallists.insert(ledger.numberOf(left));
            } else if (roll < 78) {
                model.course.prepareStartOver(model.course.learner()).apply();
                ledger.startOver(left);
            } else if (roll < 84) {
                model.match.undo();
            } else if (roll < 86) {
                model.match.setSwapsMarks(!model.match.swapsMarks());
            } else if (roll < 88 && !copies.isEmpty()) {
                changeTheClock();
            } else if (roll < 91) {
                window.emplace(path);
            } else if (roll < 94 && !copies.isEmpty()) {
                kill(window);
            } else if (!copies.isEmpty()) {
                writeFile(path, copies.at(below(copies.size())));
            }
            window->storage.flush();
            if (QFile::exists(path))
                copies.append(contentsOf(path));
        }

        const QStringList names{"Mina", "준호", "Zoë", "Ken", "さくら"};
        Random random;
        QTemporaryDir home;
        QString path = home.filePath("save.json");
        std::array<std::optional<Parts>, 3> windows;
        Ledger ledger;
        QSet<QString> known;
        QByteArrayList copies;
        int datesChanged = 0;
    };

private slots:
    void everyScoreAndEveryonesProgressAgree()
    {
        qsizetype games = 0;
        int datesChanged = 0;
        for (int seed = 1; seed <= amount("STRESS_LEDGERS", 6); ++seed) {
            School school(seed);
            for (int step = 0; step < 200; ++step)
                school.step();
            for (std::optional<Parts> &window : school.windows)
                window.reset();

            const Parts last(school.path);
            const QStringList everyone = school.ledger.people.keys();
            for (const QString &first : everyone) {
                const QByteArray who = QString("seed %1: %2").arg(seed).arg(first).toUtf8();
                const ProgressReader &progressReader = last.model.progressReader;
                const Person person = personIn(last.model, first);
                const int number = school.ledger.numberOf(first);
                CourseProgress progress = progressReader.progressOf(person);
                QVERIFY2(progressReader.hasPassed(person, Lesson::FinalTest)
                             == school.ledger.medallists.contains(number),
                         who);
                QVERIFY2(progressReader.hasPassed(person, lesson)
                             == school.ledger.graduates.contains(number),
                         who);
                QVERIFY2(progress.solved == school.ledger.solved.value(number), who);
                QVERIFY2(std::ssize(progress.rounds[lesson].toDo)
                             == school.ledger.tasksLeft.value(number),
                         who);
                for (const QString &second : everyone) {
                    if (first != second)
                        QVERIFY2(scoreIn(last.model, first, second)
                                     == school.ledger.score(first, second),
                                 who);
                }
            }
            QCOMPARE(last.storage.data().games.size(), school.ledger.games.size());
            datesChanged += school.datesChanged;
            games += school.ledger.games.size();
        }
        qInfo("%d games", static_cast<int>(games));
        QVERIFY(games > 0 && datesChanged > 0);
    }
};

ADD_SUITE(TestLedger)
#include "tst_ledger.moc"
