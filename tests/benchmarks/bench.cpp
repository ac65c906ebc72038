// Prints the tables of docs/performance.md. ./dev bench gives it a display of 3840 by 2160.

#include "benchmarks/desk.h"
#include "benchmarks/fullsave.h"
#include "benchmarks/process.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <QTextStream>
#include <QThread>

#include <span>

namespace {

class Samples
{
public:
    void add(double value) { m_values.insert(value); }
    double at(double fraction) const
    {
        const auto rank =
            static_cast<int>(std::ceil(fraction * static_cast<double>(m_values.size())));
        return *std::next(m_values.begin(), std::max(rank, 1) - 1);
    }
    double median() const { return at(0.5); }
    // The median, and the quartiles around it.
    QString text() const
    {
        return QString::asprintf("%.1f (%.1f–%.1f)", median(), at(0.25), at(0.75));
    }

private:
    std::multiset<double> m_values;
};

void printRow(const QStringList &cells)
{
    QTextStream(stdout) << "| " << cells.join(" | ") << " |" << Qt::endl;
}

void printHeading(const QStringList &cells)
{
    QTextStream(stdout) << '\n';
    printRow(cells);
    printRow(QStringList(cells.size(), "---"));
}

QString built(const QString &name)
{
    return QCoreApplication::applicationDirPath() + '/' + name;
}

double msSince(const QElapsedTimer &timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

// A program with a home folder of its own.
struct Subject
{
    QString name;
    QString program;
    QTemporaryDir home = {};
    QProcess process = QProcess();
    Samples start = {};
    Samples memory = {};
    Samples idle = {};

    double open(Desk &desk, const QString &preload = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("HOME", home.path());
        environment.insert("LD_PRELOAD", preload);
        process.setProcessEnvironment(environment);
        desk.forgetEvents();
        QElapsedTimer timer;
        timer.start();
        process.start(program, {});
        desk.awaitFirstFrame();
        return msSince(timer);
    }

    void close()
    {
        process.kill();
        process.waitForFinished();
        QThread::msleep(100);
    }
};

void giveFullSave(const Subject &subject, const Cells &moves, int games = 100, int players = 2)
{
    writeFile(subject.home.filePath(".local/share/tictactoe/save.json"),
              fullSave(moves, games, players));
}

void measureLargeSaves(Desk &desk)
{
    std::array<Subject, 3> subjects{{{"Empty", built("tictactoe")},
                                     {"10,000 games, 1,000 players", built("tictactoe")},
                                     {"100,000 games, 1,000 players", built("tictactoe")}}};
    giveFullSave(subjects[1], {}, 10'000, 1'000);
    giveFullSave(subjects[2], {}, 100'000, 1'000);
    for (int round = 0; round <= 41; ++round) {
        for (Subject &subject : subjects) {
            const double ms = subject.open(desk);
            if (round > 0)
                subject.start.add(ms);
            if (round % 20 == 1) {
                QThread::sleep(1);
                subject.memory.add(residentMiB(subject.process.processId()));
            }
            subject.close();
        }
    }
    printHeading({"Save", "File, MiB", "To first frame, ms", "× empty", "Resident, MiB"});
    for (const Subject &each : subjects) {
        const QFileInfo file(each.home.filePath(".local/share/tictactoe/save.json"));
        printRow({each.name,
                  QString::number(static_cast<double>(file.size()) / 1024 / 1024, 'f', 1),
                  each.start.text(),
                  QString::number(each.start.median() / subjects[0].start.median(), 'f', 2),
                  each.memory.text()});
    }
}

void measureStartAndRest(Desk &desk)
{
    std::array<Subject, 5> all{{{"Bare window", built("barewindow")},
                                {"Bovo", "/usr/games/bovo"},
                                {"Game, first start", built("tictactoe")},
                                {"Game, full save", built("tictactoe")},
                                {"Portable game, full save", qEnvironmentVariable("PORTABLE")}}};
    giveFullSave(all[3], {1, 5, 9, 2});
    giveFullSave(all[4], {1, 5, 9, 2});
    const std::span subjects(all.data(), QFileInfo(all[4].program).isFile() ? 5 : 4);
    // Taking turns spreads the machine's moods over all of them. Round 0 only warms the caches.
    for (int round = 0; round <= 201; ++round) {
        for (Subject &subject : subjects) {
            const double ms = subject.open(desk);
            if (round > 0)
                subject.start.add(ms);
            if (round % 100 == 1) {
                const qint64 pid = subject.process.processId();
                QThread::sleep(2);
                subject.memory.add(residentMiB(pid));
                const double before = wakeUps(pid);
                QThread::sleep(3);
                subject.idle.add(wakeUps(pid) - before);
            }
            subject.close();
        }
    }

    printHeading({"", "To first frame, ms", "× bare", "× Bovo", "Resident, MiB", "× bare",
                  "Wake-ups in 3 s"});
    const auto ratio = [](const Samples &a, const Samples &b) {
        return QString::number(a.median() / b.median(), 'f', 2);
    };
    for (const Subject &each : subjects) {
        printRow({each.name, each.start.text(), ratio(each.start, subjects[0].start),
                  ratio(each.start, subjects[1].start), each.memory.text(),
                  ratio(each.memory, subjects[0].memory), QString::number(each.idle.median())});
    }
}

QStringList runInProcess(const QString &what)
{
    QProcess process;
    process.start(built("inprocess"), {what});
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit
        || process.exitCode() != 0)
        qFatal("inprocess %s failed: %s", qPrintable(what),
               process.readAllStandardError().constData());
    return QString(process.readAllStandardOutput()).split(' ', Qt::SkipEmptyParts);
}

void measureClicks(Desk &desk, const QString &name, const QString &preload, int games = 100)
{
    const QStringList cells = runInProcess("cells");
    const int pitch = cells.at(0).toInt();
    const int middleX = cells.at(1).toInt();
    const int middleY = cells.at(2).toInt();
    Subject game{name, built("tictactoe")};
    giveFullSave(game, {}, games, std::max(games / 10, 2));
    game.open(desk, preload);
    desk.fillScreenWithWindow();
    QThread::sleep(1);

    const StolenTime stolen;
    Samples times;
    Samples wins;
    Random random(1);
    Board board;
    constexpr int lastClick = 300; // or rather the next win, whose sound and animation must end
    for (int click = 0; click < lastClick || !board.winner(); ++click) {
        const Cell cell = board.emptyCells().at(randomBelow(board.emptyCells().size(), random));
        const int x = middleX + ((cell - 1) % 3 - 1) * pitch;
        const int y = middleY + ((cell - 1) / 3 - 1) * pitch;
        desk.pointAt(x + click % 2 * 20, y); // never twice on one spot: that is a double click
        QThread::msleep(170);
        board = board.after(cell);
        // Every move changes the status bar, and a win dims the loser's marks too.
        std::vector<Desk::Strip> strips{{0, cells.at(3).toInt(), 1000}};
        for (int index = 0; index < 9 && board.winner(); ++index) {
            if (board.at(index + 1) != board.turn())
                continue;
            strips.push_back({middleX + (index % 3 - 1) * pitch - pitch * 2 / 5,
                              middleY + (index / 3 - 1) * pitch, pitch * 4 / 5});
        }
        desk.watch(strips);
        desk.forgetEvents();
        QElapsedTimer timer;
        timer.start();
        desk.click();
        desk.awaitInk(x - pitch / 4, y - pitch * 22 / 100, pitch / 2); // where both marks begin
        desk.awaitChanges();
        const double ms = msSince(timer);
        times.add(ms);
        if (board.winner())
            wins.add(ms);
        if (board.isOver() && (click + 1 < lastClick || !board.winner())) {
            desk.pressF2();
            board = {};
        }
    }
    QThread::sleep(2);
    const double before = wakeUps(game.process.processId());
    QThread::sleep(3);
    printRow({name, times.text(), QString::number(times.at(0.99), 'f', 1), wins.text(),
              QString::number(wins.at(1), 'f', 1),
              QString::number(wakeUps(game.process.processId()) - before), stolen.text()});
    game.close();
}

void measureFrames()
{
    printHeading({"Frames", "ms", "99th percentile", "Slowest", "Stolen"});
    for (const char *what : {"confetti", "bare window", "bare board"}) {
        const StolenTime stolen;
        Samples times;
        const QStringList figures = runInProcess(what);
        for (const QString &figure : figures)
            times.add(figure.toDouble());
        printRow({what, times.text(), QString::number(times.at(0.99), 'f', 1),
                  QString::number(times.at(1), 'f', 1), stolen.text()});
    }
}

void measureFirstUse()
{
    printHeading({"First use", "ms", "Slowest", "Stolen"});
    for (const char *what : {"choice", "hint", "review", "retry", "lessons", "rung", "task",
                             "final test", "past games", "explore", "set-up"}) {
        const StolenTime stolen;
        Samples times;
        for (int run = 0; run < 15; ++run)
            times.add(runInProcess(what).at(0).toDouble());
        printRow({what, times.text(), QString::number(times.at(1), 'f', 1), stolen.text()});
    }
}

void measureCosts()
{
    const QStringList figures = runInProcess("costs");
    const QStringList saves{"Empty", "5,000 games", "9,990 players"};
    printHeading({"Save", "A game on the window's thread, ms", "Opening Players, ms"});
    for (qsizetype index = 0; index < saves.size(); ++index)
        printRow({saves[index], QString::number(figures.at(2 * index).toDouble(), 'f', 1),
                  QString::number(figures.at(2 * index + 1).toDouble(), 'f', 0)});
}

void measureGrowth()
{
    const QStringList figures = runInProcess("growth");
    printHeading({"After", "Resident, MiB", "Saved file, bytes"});
    printRow({"1,000 games", QString::number(figures.at(0).toDouble(), 'f', 2), figures.at(1)});
    printRow({"10,000 games", QString::number(figures.at(2).toDouble(), 'f', 2), figures.at(3)});
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList parts = QCoreApplication::arguments().mid(1);
    const auto wants = [&parts](const char *part) {
        return parts.isEmpty() || parts.contains(part);
    };
    Desk desk;
    if (wants("start"))
        measureStartAndRest(desk);
    if (wants("large")) {
        measureLargeSaves(desk);
        measureCosts();
    }
    if (wants("click")) {
        printHeading({"Click to whole frame", "ms", "99th percentile", "Winning moves, ms",
                      "Slowest", "Wake-ups in 3 s after a win", "Stolen"});
        measureClicks(desk, "This disk", {});
        measureClicks(desk, "10,000 games, 1,000 players", {}, 10'000);
        measureClicks(desk, "Every sync 200 ms slower", built("libslowsync.so"));
    }
    if (wants("frames"))
        measureFrames();
    if (wants("first-use"))
        measureFirstUse();
    if (wants("growth"))
        measureGrowth();
    return 0;
}
