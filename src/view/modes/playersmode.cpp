#include "view/modes/playersmode.h"

#include "ui_playerspanel.h"
#include "view/style/painting.h"
#include "view/style/pictures.h"
#include "view/text/gamewords.h"
#include "view/widgets/question.h"

#include <QPainter>

namespace {

constexpr int gamesRole = Qt::UserRole;
constexpr int rungsRole = Qt::UserRole + 1; // a list with true for each rung that is passed
constexpr int medalRole = Qt::UserRole + 2;

// The name and the games on the left; a dot for each rung, and the medal, on the right.
void paintPlayer(QPainter &painter, const RowList::Row &row)
{
    const Colors colors(row.list.palette());
    const qreal em = ems(&row.list, 1);
    const QVariantList rungs = row.index.data(rungsRole).toList();
    const QRectF medal = centredSquare({row.rect.right() - em * 2, row.rect.center().y()}, em * 3);
    if (row.index.data(medalRole).toBool())
        paintMedal(painter, medal);

    const qreal left = row.rect.left() + em;
    const qreal dotsLeft = medal.left() - em * 1.4 * rungs.size();
    const QRectF upper(left, row.rect.top() + em * 0.4, medal.left() - left, em * 1.6);
    const QRectF lower(left, upper.bottom(), dotsLeft - left, em * 1.5);
    row.paintText(painter, upper, row.index.data().toString(), RowList::Bold);
    row.paintText(painter, lower, row.index.data(gamesRole).toString(), RowList::Faint);
    for (qsizetype index = 0; index < rungs.size(); ++index) {
        const QPointF centre(dotsLeft + em * (0.5 + 1.4 * index), lower.center().y());
        paintDot(painter, centredSquare(centre, em * 1.1), rungs.at(index).toBool(), colors);
    }
}

} // namespace

PlayersMode::PlayersMode(const Context &context, Seat seat)
    : Mode(context)
    , m_ui(std::make_unique<Ui::PlayersPanel>())
    , m_seat(seat)
    , m_undoings(context.shelf.inPlayers)
{
    m_ui->setupUi(this);
    setHeading(m_ui->heading);
    setPage(m_ui->page);
    addButton(m_ui->renameButton, Icon::Pencil);
    addButton(m_ui->startOverButton, Icon::Again);
    addButton(m_ui->removeButton, Icon::Bin);
    addUndoButton(m_ui->undoButton);
    setWayOn(m_ui->chooseButton, Icon::Tick);
    m_ui->addButton->setPicture(Icon::Plus);
    m_ui->playerList->setRowPainter(4.4, paintPlayer);
    fillList();
    makeCurrent(model().seats.personAt(seat));

    connect(m_ui->chooseButton, &QPushButton::clicked, this, &PlayersMode::choose);
    connect(m_ui->playerList, &RowList::rowChosen, this, &PlayersMode::choose);
    connect(m_ui->removeButton, &QPushButton::clicked, this, &PlayersMode::remove);
    connect(m_ui->playerList, &RowList::deletePressed, this, &PlayersMode::remove);
    connect(m_ui->startOverButton, &QPushButton::clicked, this, &PlayersMode::startOver);
    connect(m_ui->addButton, &QPushButton::clicked, this, &PlayersMode::askForNewName);
    connect(m_ui->renameButton, &QPushButton::clicked, this, &PlayersMode::askForOtherName);
    connect(m_ui->playerEdit, &NameEdit::entered, this, &PlayersMode::takeName);
    connect(m_ui->playerEdit, &NameEdit::closed, this, [this] { present(); });
    connect(&model().storage, &Storage::changed, this, &PlayersMode::followStorage);
}

PlayersMode::~PlayersMode() = default;

void PlayersMode::followStorage()
{
    const Person person = current();
    fillList();
    makeCurrent(person);
    present();
}

void PlayersMode::fillList()
{
    const QHash<Person, qint64> games = model().scores.gamesPlayed();
    m_people = model().roster.everyone();
    QList<QListWidgetItem *> items;
    for (const Person &person : std::as_const(m_people))
        items.append(itemFor(person, games.value(person)));
    m_ui->playerList->setItems(items);
}

QListWidgetItem *PlayersMode::itemFor(const Person &person, qint64 games) const
{
    QVariantList rungs;
    for (const Rung rung : allRungs)
        rungs.append(model().course.isPassedBy(person, lessonFor(rung)));
    const bool hasMedal = model().course.isPassedBy(person, Lesson::FinalTest);
    const QString gamesInWords = tr("Games played: %1").arg(games);
    const QStringList spoken{nameOf(person), gamesInWords,
                             tr("Rules learnt: %1 of %2").arg(rungs.count(true)).arg(rungs.size()),
                             hasMedal ? tr("Has the medal") : QString()};

    auto *item = new QListWidgetItem(nameOf(person));
    item->setData(gamesRole, gamesInWords);
    item->setData(rungsRole, rungs);
    item->setData(medalRole, hasMedal);
    item->setData(Qt::AccessibleTextRole, Words::aloud(spoken.join(u'\n')));
    return item;
}

QString PlayersMode::nameOf(const Person &person) const
{
    if (person == firstGuest)
        return tr("Guest");
    if (person == secondGuest)
        return tr("Second guest");
    return PlayerWords::isolated(model().roster.nameOf(person));
}

Person PlayersMode::current() const
{
    return m_people.value(m_ui->playerList->currentRow());
}

void PlayersMode::makeCurrent(const Person &person)
{
    if (m_people.contains(person))
        m_ui->playerList->setCurrentRow(static_cast<int>(m_people.indexOf(person)));
}

void PlayersMode::choose()
{
    model().seats.seat(m_seat, current());
    emit said(PlayerWords(model().match.lineup()).whoPlays());
    emit wantsToGoBack();
}

void PlayersMode::askForNewName()
{
    m_beingRenamed.reset();
    m_ui->playerEdit->open({}, tr("Name of the new player"));
    present();
}

void PlayersMode::askForOtherName()
{
    m_beingRenamed = current();
    m_ui->playerEdit->open(model().roster.nameOf(current()),
                           tr("New name for %1").arg(nameOf(current())));
    present();
}

void PlayersMode::takeName(const QString &name)
{
    const Roster &roster = model().roster;
    if (name.isEmpty())
        return;
    const std::optional<Person> known = roster.personCalled(name);
    if (const std::optional<Roster::Objection> objection = roster.objectionTo(name))
        emit refused([objection] { return PlayerWords::objection(*objection); });
    else if (!m_beingRenamed)
        addPlayer(name);
    else if (!roster.isKnown(*m_beingRenamed)) // another window has been quicker
        return;
    else if (known && known != m_beingRenamed)
        askToJoin(*m_beingRenamed, *known);
    else if (name != roster.nameOf(*m_beingRenamed))
        rename(*m_beingRenamed, name);
}

void PlayersMode::addPlayer(const QString &name)
{
    Roster &roster = model().roster;
    if (!roster.personCalled(name))
        roster.addPlayer(name);
    const Person person = roster.personCalled(name).value();
    makeCurrent(person);
    report([shown = nameOf(person)] { return tr("%1 is on the list.").arg(shown); });
}

void PlayersMode::askToJoin(const Person &person, const Person &other)
{
    const QString name = model().roster.nameOf(other);
    const QString question =
        tr("There is a player called %2 already. Join the two? All the games and lessons of %1 "
           "will then belong to %2.")
            .arg(nameOf(person), nameOf(other));
    askFirst(this, tr("Join Two Players"), question,
             [this, person, name] { rename(person, name); });
}

void PlayersMode::rename(const Person &person, const QString &name)
{
    const QString before = nameOf(person);
    m_undoings.append(model().roster.rename(person, name));
    const Person renamed = model().roster.personCalled(name).value();
    makeCurrent(renamed);
    report([before, after = nameOf(renamed)] {
        return tr("%1 is now called %2. Undo takes that back.").arg(before, after);
    });
}

void PlayersMode::startOver()
{
    const QString name = nameOf(current());
    m_undoings.append(model().course.startOver(current()));
    report([name] { return tr("%1 starts the lessons over. Undo takes that back.").arg(name); });
}

void PlayersMode::remove()
{
    const QString name = nameOf(current());
    m_undoings.append(model().roster.remove(current()));
    report([name] { return tr("%1 has been removed. Undo takes that back.").arg(name); });
}

void PlayersMode::undo()
{
    const QList<Person> before = m_people;
    model().storage.put(m_undoings.takeLast());
    for (const Person &person : std::as_const(m_people)) {
        if (!before.contains(person))
            makeCurrent(person);
    }
    report([] { return tr("The last change has been taken back."); });
}

void PlayersMode::report(const Message &news)
{
    m_news = news;
    present(Narration::Coach);
}

Scene PlayersMode::plainScene(const CoachWords &) const
{
    const Lineup lineup = model().match.lineup();
    const Mark mark = m_seat == Seat::Left ? lineup.first : other(lineup.first);
    Scene scene;
    scene.caption = tr("Players: %1").arg(m_people.size());
    scene.canUndo = !m_undoings.isEmpty();
    if (m_news)
        scene.coach.words = m_news();
    else if (m_people.isEmpty())
        scene.coach.words = tr("Nobody has played yet. Add a player, or just play as a guest.");
    else
        scene.coach.words =
            tr("Choose who plays %1. The dots are the lessons that each has passed.")
                .arg(GameWords::mark(mark));
    return scene;
}

void PlayersMode::retranslate()
{
    m_ui->retranslateUi(this);
    followStorage();
}

void PlayersMode::updatePanel()
{
    const bool isNaming = !m_ui->playerEdit->isHidden();
    m_ui->titleLabel->setVisible(!isNaming);
    m_ui->addButton->offer(!isNaming);
    m_ui->playerEdit->setMinimumWidth(ems(this, 18));

    const bool hasPeople = !m_people.isEmpty();
    m_ui->renameButton->offer(hasPeople);
    m_ui->startOverButton->offer(hasPeople);
    m_ui->removeButton->offer(hasPeople);
    m_ui->chooseButton->offer(true, hasPeople);
    m_ui->undoButton->offer(!m_undoings.isEmpty());
    if (hasPeople) {
        setFocusProxy(m_ui->playerList);
    } else {
        m_ui->playerList->clearFocus();
        setFocusProxy(backButton());
    }
    m_ui->playerList->setEnabled(hasPeople);
}
