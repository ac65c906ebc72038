#include "view/modes/players/playersmode.h"

#include "model/players/names.h"
#include "ui_playerspanel.h"
#include "view/modes/players/guestquestion.h"
#include "view/modes/players/playercard.h"
#include "view/modes/players/playerreports.h"
#include "view/text/gamewords.h"
#include "view/text/personwords.h"
#include "view/widgets/filedialogs.h"
#include "view/widgets/question.h"

#include <QDate>
#include <QDir>

PlayersMode::PlayersMode(const Context &context, Seat seat)
    : Mode(context)
    , m_ui(std::make_unique<Ui::PlayersPanel>())
    , m_seat(seat)
{
    m_ui->setupUi(this);
    setHeading(m_ui->heading);
    setPage(m_ui->page);
    m_ui->playerList->setRowPainter([this](QPainter &painter, const RowList::Row &row) {
        static_cast<PlayerCard *>(m_ui->playerList->item(row.index.row()))->paint(painter, row);
    });
    m_ui->playerList->setCardSize({15, 5}, 66); // small enough for a whole class
    fillList();
    makeCurrent(model().seats.personAt(seat));
    addButtons();
    connectChoosing();
    connectEditing();
}

PlayersMode::~PlayersMode() = default;

void PlayersMode::addButtons()
{
    addButton(m_ui->editButton, Icon::Pencil);
    addButton(m_ui->renameButton, Icon::Pencil);
    addButton(m_ui->startOverButton, Icon::Again);
    addButton(m_ui->removeButton, Icon::Bin);
    addUndoButton(m_ui->undoButton);
    setWayOn(m_ui->addButton, Icon::Plus);
    setWayOn(m_ui->doneButton, Icon::Tick);
    m_ui->saveCopyButton->setPicture(Icon::Save);
    m_ui->addCopyButton->setPicture(Icon::Plus);
}

void PlayersMode::connectChoosing()
{
    connect(m_ui->playerList, &RowList::clicked, this, &PlayersMode::choose);
    connect(m_ui->playerList, &RowList::rowChosen, this, &PlayersMode::choose);
    connect(m_ui->addButton, &QPushButton::clicked, this, &PlayersMode::askForNewNames);
    connect(m_ui->playerEdit, &NameEdit::entered, this, &PlayersMode::takeText);
    connect(m_ui->playerEdit, &NameEdit::closed, this, [this] { present(); });
    connect(&model().roster, &Roster::changed, this, [this] {
        fillList();
        present();
    });
    connect(&model().storage, &Storage::changed, this,
            [this] { m_ui->playerList->viewport()->update(); });
}

void PlayersMode::connectEditing()
{
    connect(m_ui->editButton, &QPushButton::clicked, this, [this] { setEditing(true); });
    connect(m_ui->doneButton, &QPushButton::clicked, this, [this] { setEditing(false); });
    connect(m_ui->renameButton, &QPushButton::clicked, this, &PlayersMode::askForOtherName);
    connect(m_ui->startOverButton, &QPushButton::clicked, this, &PlayersMode::askToStartOver);
    connect(m_ui->removeButton, &QPushButton::clicked, this, &PlayersMode::askToRemove);
    connect(m_ui->playerList, &RowList::deletePressed, this, &PlayersMode::askToRemove);
    connect(m_ui->saveCopyButton, &QPushButton::clicked, this, &PlayersMode::askWhereToSaveCopy);
    connect(m_ui->addCopyButton, &QPushButton::clicked, this, &PlayersMode::askWhichCopyToAdd);
    connect(&model().storage, &Storage::merged, this, &PlayersMode::forgetStaleUndo);
}

// Whatever covers this page may change what Undo would put back.
void PlayersMode::setOnHold(bool isOnHold)
{
    if (!isOnHold)
        return;
    m_undoings.clear();
    m_news = {};
}

void PlayersMode::forgetStaleUndo(const SaveData &taken)
{
    if (m_undoings.isEmpty() || !(taken.touchesPeople() || !taken.games.isEmpty()))
        return;
    m_undoings.clear();
    m_news = {};
    present();
}

void PlayersMode::fillList()
{
    const Person person = current();
    m_people = model().roster.everyone();
    QList<QListWidgetItem *> cards;
    for (const Person &each : std::as_const(m_people))
        cards.append(new PlayerCard(model(), each));
    m_ui->playerList->setItems(cards);
    makeCurrent(person);
}

QString PlayersMode::nameOf(const Person &person) const
{
    return PersonWords(model(), person).name();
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

// While the list is being edited, a click only picks out whom the buttons are about.
void PlayersMode::choose()
{
    if (m_isEditing || !isInSight())
        return;
    askAboutGuest(this, model(), model().seats.seat(m_seat, current()), [this] {
        emit said(PlayerWords(model().match.lineup()).whoPlays());
        emit wantsToGoBack();
    });
}

void PlayersMode::setEditing(bool isEditing)
{
    m_ui->playerEdit->finish(true);
    m_isEditing = isEditing;
    releaseFocus();
    report({});
}

void PlayersMode::askForNewNames()
{
    if (!m_ui->playerEdit->isHidden()) { // a second press does what Enter does
        m_ui->playerEdit->takeEnter();
        return;
    }
    m_beingRenamed.reset();
    m_ui->playerEdit->openForMany(tr("Type a name, or paste a list"));
    report([] {
        return tr("Type a name and press Enter, or paste a whole list. Enter once more ends it.");
    });
}

void PlayersMode::askForOtherName()
{
    m_beingRenamed = current();
    m_ui->playerEdit->open(model().roster.nameOf(current()),
                           tr("New name for %1").arg(nameOf(current())));
    present();
}

void PlayersMode::takeText(const QString &text)
{
    if (text.trimmed().isEmpty())
        return;
    if (!m_beingRenamed)
        addPlayers(text);
    else if (model().roster.isKnown(*m_beingRenamed)) // unless another window has been quicker
        askToRename(*m_beingRenamed, text);
}

void PlayersMode::addPlayers(const QString &list)
{
    const Roster::Added added = model().roster.addPlayers(namesInList(list));
    const QStringList inList = added.newNames + added.knownNames;
    if (!inList.isEmpty())
        makeCurrent(model().roster.personCalled(inList.constFirst()).value());
    m_undoings.clear(); // a name that Undo would bring back may be in use again
    report([added] { return PlayerReports::ofNames(added); });
}

void PlayersMode::askToRename(const Person &person, const QString &name)
{
    const Roster &roster = model().roster;
    const std::optional<Person> known = roster.personCalled(name);
    if (const std::optional<Roster::Objection> objection = roster.objectionTo(name)) {
        emit refused([objection] { return PlayerWords::objection(*objection); });
    } else if (known && known != person) {
        const QString question =
            tr("There is a player called %2 already. Join the two? All the games and lessons of %1 "
               "will then belong to %2.")
                .arg(nameOf(person), nameOf(*known));
        askFirst(this, tr("Join Two Players"), question,
                 [this, person, theirs = roster.nameOf(*known)] { rename(person, theirs); });
    } else if (name != roster.nameOf(person)) {
        rename(person, name);
    }
}

void PlayersMode::rename(const Person &person, const QString &name)
{
    if (!model().roster.isKnown(person)) // they may have gone while the question stood
        return;
    const QString before = nameOf(person);
    m_undoings.append(model().roster.rename(person, name));
    const Person renamed = model().roster.personCalled(name).value();
    makeCurrent(renamed);
    report([before, after = nameOf(renamed)] {
        return tr("%1 is now called %2. Undo takes that back.").arg(before, after);
    });
}

void PlayersMode::askToStartOver()
{
    const Person person = current();
    const Change reset = model().course.prepareStartOver(person);
    askFirst(this, tr("Start Over"), PersonWords(model(), person).startOverQuestion(),
             [this, person, reset] { startOver(person, reset); });
}

void PlayersMode::startOver(const Person &person, Change reset)
{
    if (!model().roster.isKnown(person))
        return;
    const QString name = nameOf(person);
    reset.apply();
    m_undoings.append(reset);
    report([name] { return tr("%1 starts the lessons over. Undo takes that back.").arg(name); });
}

void PlayersMode::askToRemove()
{
    if (!m_isEditing)
        return;
    const Person person = current();
    const QStringList copies = model().roster.copiesNaming(person);
    const Change removal = model().roster.prepareRemoval(person);
    askFirst(this, tr("Remove a Player"), PersonWords(model(), person).removeQuestion(copies),
             [this, person, removal, copies] { remove(person, removal, copies); });
}

void PlayersMode::remove(const Person &person, Change removal, const QStringList &copies)
{
    if (!model().roster.isKnown(person))
        return;
    const QString name = nameOf(person);
    if (!model().roster.remove(person, removal)) {
        report([name] {
            return tr("%1 has just earned something new, and has not been removed.").arg(name);
        });
        return;
    }
    m_undoings.append(removal);
    report([name] { return tr("%1 has been removed. Undo takes that back.").arg(name); });
    for (const QString &copy : copies) {
        const QString shown = QDir::toNativeSeparators(copy);
        if (!QFile::remove(copy))
            emit refused([shown] {
                return tr("This file cannot be deleted, so please delete it: %1").arg(shown);
            });
    }
}

void PlayersMode::undo()
{
    const QList<Person> before = m_people;
    m_undoings.takeLast().undo();
    const QSet<Person> known(before.begin(), before.end());
    for (const Person &person : std::as_const(m_people)) {
        if (!known.contains(person))
            makeCurrent(person);
    }
    report([] { return tr("The last change has been taken back."); });
}

void PlayersMode::askWhereToSaveCopy()
{
    const QString today = QDate::currentDate().toString(Qt::ISODate);
    const FileRequest request{tr("Save a Copy"), tr("Saved games (*.json)"),
                              QStringLiteral("json")};
    askForFileToWrite(this, context().settings, request, window()->windowTitle() + u' ' + today,
                      [this](const QString &path) { saveCopy(path); });
}

void PlayersMode::saveCopy(const QString &path)
{
    const QString shown = QDir::toNativeSeparators(path);
    if (const std::optional<Fault> fault = model().backups.write(path))
        emit refused([fault] { return tr("The copy cannot be saved. %1").arg(fault->inWords()); });
    else
        report(
            [shown] { return tr("Everyone's games and lessons are in this copy: %1").arg(shown); });
}

void PlayersMode::askWhichCopyToAdd()
{
    // A copy that the game has set aside has another ending.
    const FileRequest request{tr("Add from a Copy"), tr("Saved games (*.json *.json.*)"), {}};
    askForFileToRead(this, context().settings, request,
                     [this](const QString &path) { addFromCopy(path); });
}

void PlayersMode::addFromCopy(const QString &path)
{
    const Backup backup = Backup::read(path);
    if (!backup.canBeRestored()) {
        report([backup] { return PlayerReports::ofRefusedBackup(backup); });
        return;
    }
    const QList<PlayerRecord> cleared = model().backups.clearedPlayersIn(backup);
    if (cleared.isEmpty()) {
        restore(backup, true);
        return;
    }
    report({});
    askYesOrNo(this, tr("Add from a Copy"), PlayerReports::comebackQuestion(cleared),
               [this, backup](bool isYes) { restore(backup, isYes); });
}

void PlayersMode::restore(const Backup &backup, bool bringsPlayersBack)
{
    const std::optional<Backups::Counts> added = model().backups.restore(backup, bringsPlayersBack);
    m_undoings.clear();
    report([added, bringsPlayersBack, faults = backup.reading.faults] {
        return PlayerReports::ofRestore(added, !bringsPlayersBack, faults);
    });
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
    else if (m_isEditing)
        scene.coach.words =
            tr("Pick a player to change. A copy carries everyone to another computer.");
    else if (m_people.isEmpty())
        scene.coach.words =
            tr("Nobody has played yet. Add players, or press Edit to add them from a copy.");
    else
        scene.coach.words =
            tr("Choose who plays %1. The dots are the lessons that each has passed.")
                .arg(GameWords::mark(mark));
    return scene;
}

void PlayersMode::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->playerList->viewport()->update();
}

void PlayersMode::updatePanel()
{
    const bool isNaming = !m_ui->playerEdit->isHidden();
    const bool hasPeople = !m_people.isEmpty();
    m_ui->titleLabel->setVisible(!isNaming && !m_isEditing);
    m_ui->saveCopyButton->offer(m_isEditing && !isNaming);
    m_ui->addCopyButton->offer(m_isEditing && !isNaming);
    m_ui->editButton->offer(!m_isEditing);
    m_ui->addButton->offer(!m_isEditing);
    m_ui->renameButton->offer(m_isEditing, hasPeople);
    m_ui->startOverButton->offer(m_isEditing, hasPeople);
    m_ui->removeButton->offer(m_isEditing, hasPeople);
    m_ui->undoButton->offer(m_isEditing, !m_undoings.isEmpty());
    m_ui->doneButton->offer(m_isEditing);

    if (hasPeople) {
        setFocusProxy(m_ui->playerList);
    } else {
        m_ui->playerList->clearFocus();
        setFocusProxy(m_isEditing ? m_ui->doneButton : m_ui->addButton);
    }
    m_ui->playerList->setEnabled(hasPeople);
}
