#include "stress/amount.h"
#include "support/boards.h"
#include "support/parts.h"
#include "support/suite.h"

// Two computers are used at random, and exchange their saves by sync and by backup. A simple record
// of who earned what follows along. After each merge, nothing may be missing unless someone agreed
// to delete it, and nothing may have changed its owner unless someone agreed to that.
class TestTwoComputers : public QObject
{
    Q_OBJECT

    // A pass, or one player's half of a game. An owner is a name or a guest's id.
    struct Earning
    {
        QString owner;
        std::optional<Lesson> lesson = {};
        Id id = {};
        Mark mark = Mark::X;
        bool mayBeDeleted = false;
    };

    struct Snapshot
    {
        QByteArray bytes;
        QSet<qsizetype> earnings;
    };

    struct Computer
    {
        Model &model() { return parts->model; }
        QString path() const { return home.filePath("save.json"); }

        QTemporaryDir home;
        std::optional<Parts> parts{std::in_place, path()};
        QSet<qsizetype> earnings; // that it has been told of, by their numbers
    };

    static QString labelOf(const Person &person)
    {
        return person.isGuest() ? person.id() : person.foldedName();
    }

    // Each person with their passes and their number of games.
    static QStringList everythingVisible(const Model &model)
    {
        QStringList facts;
        const QList<Person> people = model.roster.everyone();
        for (const Person &person : people) {
            facts << labelOf(person);
            for (const auto &[lesson, key] : lessonKeys) {
                if (model.progressReader.hasPassed(person, lesson))
                    facts << labelOf(person) + " passed " + key.toString();
            }
            for (int game = 1; game <= model.scores.gamesPlayedBy(person); ++game)
                facts << labelOf(person) + " played " + QString::number(game);
        }
        return facts;
    }

    struct World
    {
        explicit World(int seed)
            : random(seed)
        {
        }

        int below(qsizetype count) { return static_cast<int>(randomBelow(count, random)); }
        QString newName() { return QString("child %1").arg(++namesMade); }

        // Everything that someone has said the same child is called, on either computer.
        QSet<QString> namesOf(const QString &owner) const { return aliases.value(owner, {owner}); }

        void noteSameChild(const QString &first, const QString &second)
        {
            const QSet<QString> names = namesOf(first) + namesOf(second);
            for (const QString &name : names)
                aliases[name] = names;
        }

        void earn(Computer &computer, const Earning &earning)
        {
            computer.earnings << earnings.size();
            earnings << earning;
        }

        void playGame(Computer &computer)
        {
            Model &model = computer.model();
            const Table<FinishedGame> before = model.storage.data().games;
            model.match.startNextGame();
            for (const Cell cell : cellsOf("14253"))
                model.match.game().play(cell);
            const Mark left = model.match.lineup().first;
            for (const FinishedGame &game : model.storage.data().games) {
                if (before.contains(game.id))
                    continue;
                earn(computer, {labelOf(model.seats.personAt(Seat::Left)), {}, game.id, left});
                earn(computer,
                     {labelOf(model.seats.personAt(Seat::Right)), {}, game.id, other(left)});
            }
        }

        void passLesson(Computer &computer)
        {
            Course &course = computer.model().course;
            const Table<Pass> before = computer.model().storage.data().passes;
            const std::array lessons{Lesson::Win, Lesson::Block, Lesson::Centre, Lesson::FinalTest};
            const Lesson lesson = lessons.at(below(lessons.size()));
            if (lesson == Lesson::FinalTest) {
                course.saveFinalTest({}, true, {});
            } else {
                for (Round round = course.newRound(lesson); !round.toDo.empty();)
                    round = course.finishTask(lesson, round);
            }
            for (const Pass &pass : computer.model().storage.data().passes) {
                if (!before.contains(pass.id))
                    earn(computer, {labelOf(course.learner()), lesson, pass.id});
            }
        }

        void changeSeat(Model &model, const std::optional<Person> &chosen)
        {
            const auto seat = Seat(below(2));
            const Person seated = model.seats.personAt(seat);
            std::optional<GuestQuestion> question;
            if (chosen) {
                question = model.seats.selectPlayer(seat, *chosen);
            } else if (below(2) == 0) {
                question = model.seats.selectPlayerByName(seat, "");
            } else {
                const QString name = newName();
                question = model.seats.selectPlayerByName(seat, name);
                if (!question && seated.isGuest())
                    noteSameChild(labelOf(seated), name);
            }
            if (!question)
                return;
            const bool isYes = below(2) == 0;
            model.seats.answer(*question, isYes);
            if (isYes)
                noteSameChild(labelOf(seated), labelOf(question->newcomer));
        }

        void rename(Model &model, const Person &person)
        {
            const QStringList names = model.roster.names();
            const bool joins = !names.isEmpty() && below(4) == 0;
            const QString name = joins ? names.at(below(names.size())) : newName();
            model.roster.rename(person, name);
            noteSameChild(labelOf(person), name);
        }

        void clear(Computer &computer, const Person &person, bool isRemove)
        {
            Model &model = computer.model();
            Change change = isRemove ? model.roster.prepareRemoval({person})
                                     : model.course.prepareStartOver(person);
            change.apply();
            if (below(5) == 0) {
                change.undo();
                return;
            }
            for (const qsizetype number : std::as_const(computer.earnings)) {
                Earning &earning = earnings[number];
                if ((isRemove || earning.lesson)
                    && namesOf(earning.owner).contains(labelOf(person)))
                    earning.mayBeDeleted = true;
            }
        }

        static Snapshot snapshotOf(Computer &computer)
        {
            computer.model().storage.flush();
            return {contentsOf(computer.path()), computer.earnings};
        }

        void sync(Computer &computer, const Snapshot &snapshot)
        {
            if (snapshot.bytes.isEmpty())
                return;
            computer.model().storage.flush();
            const QString copy = computer.home.filePath(QString("save-%1.json").arg(++copiesMade));
            writeFile(below(2) == 0 ? copy : computer.path(), snapshot.bytes);
            computer.model().storage.flush();
            QFile::remove(copy);
            computer.earnings.unite(snapshot.earnings);
            check(computer);
        }

        void restore(Computer &computer, const Snapshot &snapshot)
        {
            const Backup backup{fromJson(snapshot.bytes), {}};
            Model &model = computer.model();
            const QStringList before = everythingVisible(model);
            const bool isYes = model.backups.clearedPlayersIn(backup).isEmpty() || below(2) == 0;
            model.backups.restore(backup, isYes);
            const QStringList after = everythingVisible(model);
            for (const QString &fact : before) {
                if (!after.contains(fact))
                    errors << "A restore has hidden: " + fact;
            }
            // After No, nobody promises the rest, but it may have come.
            if (isYes)
                computer.earnings.unite(snapshot.earnings);
            else
                noteWhatHasArrived(computer, snapshot);
            check(computer);
        }

        void noteWhatHasArrived(Computer &computer, const Snapshot &snapshot) const
        {
            for (const qsizetype number : snapshot.earnings) {
                const SaveData &data = computer.model().storage.data();
                const Id id = earnings[number].id;
                if (data.games.contains(id) || data.passes.contains(id))
                    computer.earnings << number;
            }
        }

        bool isWithItsOwner(const Earning &earning, const Model &model) const
        {
            const QSet<QString> names = namesOf(earning.owner);
            const QList<Person> people = model.roster.everyone();
            const FinishedGame game = model.storage.data().games.value(earning.id);
            const Person player = model.roster.personOf(earning.mark == Mark::X ? game.x : game.o);
            return std::any_of(people.begin(), people.end(), [&](const Person &person) {
                const bool hasIt = earning.lesson
                                       ? model.progressReader.hasPassed(person, *earning.lesson)
                                       : person == player;
                return hasIt && names.contains(labelOf(person));
            });
        }

        void checkNothingIsMissing(Computer &computer)
        {
            for (const qsizetype number : std::as_const(computer.earnings)) {
                const Earning &earning = earnings[number];
                if (!earning.mayBeDeleted && !isWithItsOwner(earning, computer.model()))
                    errors << QString("%1 has lost a %2")
                                  .arg(earning.owner, earning.lesson ? "pass" : "game");
                ++earningsChecked;
            }
        }

        void checkNobodyHasAnothers(const Model &model)
        {
            QSet<QString> possible;
            for (const Earning &earning : std::as_const(earnings)) {
                const QSet<QString> names = namesOf(earning.owner);
                for (const QString &name : names)
                    possible << name + ' '
                                    + (earning.lesson ? keyFor(lessonKeys, *earning.lesson)
                                                      : earning.id);
            }
            QStringList actual = everythingVisible(model).filter(" passed ");
            actual.replaceInStrings(" passed ", " ");
            for (const FinishedGame &game : model.storage.data().games) {
                for (const Person &person :
                     {model.roster.personOf(game.x), model.roster.personOf(game.o)}) {
                    if (model.roster.isKnown(person))
                        actual << labelOf(person) + ' ' + game.id;
                }
            }
            for (const QString &fact : std::as_const(actual)) {
                if (!possible.contains(fact))
                    errors << "It has changed its owner: " + fact;
            }
        }

        void check(Computer &computer)
        {
            checkNothingIsMissing(computer);
            checkNobodyHasAnothers(computer.model());
        }

        // Guests' ids are random, so a seed repeats only if they are taken in the order of play.
        std::optional<Person> anyoneIn(const Model &model)
        {
            QList<Person> people = model.roster.everyone();
            people.removeIf([](const Person &person) { return person.isGuest(); });
            for (const Earning &earning : std::as_const(earnings)) {
                const Person guest = Person::nameless(earning.owner);
                if (model.roster.isKnown(guest) && !people.contains(guest))
                    people << guest;
            }
            if (people.isEmpty())
                return std::nullopt;
            return people.at(below(people.size()));
        }

        void step()
        {
            const int which = below(2);
            Computer &computer = computers.at(which);
            Model &model = computer.model();
            const std::optional<Person> someone = anyoneIn(model);

            const int roll = below(100);
            if (roll < 18) {
                playGame(computer);
            } else if (roll < 42) {
                passLesson(computer);
            } else if (roll < 62) {
                changeSeat(model, below(3) == 0 ? std::nullopt : someone);
            } else if (roll < 66 && someone) {
                rename(model, *someone);
            } else if (roll < 78 && someone) {
                clear(computer, *someone, roll < 71);
            } else if (roll < 84) {
                computer.parts.emplace(computer.path());
            } else {
                snapshots << snapshotOf(computers.at(1 - which));
                const Snapshot snapshot =
                    below(3) == 0 ? snapshots.at(below(snapshots.size())) : snapshots.last();
                if (roll < 93)
                    sync(computer, snapshot);
                else
                    restore(computer, snapshot);
            }
        }

        Random random;
        std::array<Computer, 2> computers;
        QList<Earning> earnings;
        QHash<QString, QSet<QString>> aliases;
        QList<Snapshot> snapshots;
        QStringList errors;
        int namesMade = 0;
        int copiesMade = 0;
        int earningsChecked = 0;
    };

private slots:
    void mergingLosesNothingAndChangesNoOwner()
    {
        int checked = 0;
        for (int seed = 1; seed <= amount("STRESS_SYNCS", 30); ++seed) {
            World world(seed);
            for (int step = 0; step < 120; ++step) {
                world.step();
                QVERIFY2(world.errors.isEmpty(), qPrintable(QString("Seed %1, step %2: %3")
                                                                .arg(seed)
                                                                .arg(step)
                                                                .arg(world.errors.value(0))));
            }
            auto &[first, second] = world.computers;
            world.sync(first, World::snapshotOf(second));
            world.sync(second, World::snapshotOf(first));
            world.sync(first, World::snapshotOf(second));
            QCOMPARE(world.errors, QStringList());
            QCOMPARE(everythingVisible(first.model()), everythingVisible(second.model()));
            checked += world.earningsChecked;
        }
        qInfo("%d earnings checked", checked);
        QVERIFY(checked > 0);
    }
};

ADD_SUITE(TestTwoComputers)
#include "tst_twocomputers.moc"
