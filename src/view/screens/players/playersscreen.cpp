#include "view/screens/players/playersscreen.h"

#include "model/players/names.h"
#include "ui_playersscreen.h"
#include "view/screens/changecommand.h"
#include "view/screens/feedback.h"
#include "view/screens/players/playerdelegate.h"
#include "view/screens/players/playerprompts.h"
#include "view/screens/players/playerreports.h"
#include "view/text/gametext.h"
#include "view/text/persontext.h"
#include "view/text/playertext.h"
#include "view/widgets/filedialogs.h"
#include "view/widgets/question.h"

#include <QDate>
#include <QDir>

PlayersScreen::PlayersScreen(const Context &context, Seat seat)
    : PageScreen(context)
    , m_ui(std::make_unique<Ui::PlayersScreen>())
    , m_seat(seat)
    , m_list(context.model)
{
    setUpForm(*m_ui);
    setContent(m_ui->page, FullWidth);
    m_ui->playerList->setItemDelegate(new PlayerDelegate(m_ui->playerList));
    m_ui->playerList->setModel(&m_list);
    m_ui->playerList->setCardSize({15, 5}, 66); // small enough for a whole class
    makeCurrent(model().seats.personAt(seat));
    addButtons();
    connectChoosing();
    connectEditing();
}

PlayersScreen::~PlayersScreen() = default;

void PlayersScreen::addButtons()
{
    addButton(m_ui->editButton, Icon::Pencil);
    addButton(m_ui->renameButton, Icon::Pencil);
    addButton(m_ui->startOverButton, Icon::Again);
    addButton(m_ui->removeButton, Icon::Bin);
    addUndoButton(m_ui->undoButton);
    addPrimaryButton(m_ui->addButton, Icon::Plus);
    addPrimaryButton(m_ui->doneButton, Icon::Tick);
    m_ui->saveCopyButton->setPicture(Icon::Save);
    m_ui->addCopyButton->setPicture(Icon::Plus);
}

void PlayersScreen::connectChoosing()
{
    connect(m_ui->playerList, &CardList::clicked, this, &PlayersScreen::choose);
    connect(m_ui->playerList, &CardList::rowChosen, this, &PlayersScreen::choose);
    connect(m_ui->addButton, &QPushButton::clicked, this, &PlayersScreen::askForNewNames);
    connect(m_ui->playerEdit, &NameEdit::entered, this, &PlayersScreen::onTextEntered);
    connect(m_ui->playerEdit, &NameEdit::closed, this, [this] { refresh(); });
    connect(&m_list, &PlayerListModel::modelAboutToBeReset, this,
            [this] { m_currentBeforeReset = current(); });
    connect(m_ui->playerList, &CardList::positionRestored, this, [this] {
        makeCurrent(m_currentBeforeReset);
        refresh();
    });
}

void PlayersScreen::connectEditing()
{
    connect(m_ui->editButton, &QPushButton::clicked, this, [this] { setEditing(true); });
    connect(m_ui->doneButton, &QPushButton::clicked, this, [this] { setEditing(false); });
    connect(m_ui->renameButton, &QPushButton::clicked, this, &PlayersScreen::askForRename);
    connect(m_ui->startOverButton, &QPushButton::clicked, this, &PlayersScreen::askToStartOver);
    connect(m_ui->removeButton, &QPushButton::clicked, this, &PlayersScreen::askToRemove);
    connect(m_ui->playerList, &CardList::deletePressed, this, &PlayersScreen::askToRemove);
    connect(m_ui->saveCopyButton, &QPushButton::clicked, this, &PlayersScreen::chooseBackupPath);
    connect(m_ui->addCopyButton, &QPushButton::clicked, this,
            &PlayersScreen::chooseBackupToRestore);
    connect(&model().roster, &Roster::changedElsewhere, this, &PlayersScreen::clearUndo);
}

// Whatever covers this screen may change what Undo would put back.
void PlayersScreen::setActive(bool isActive)
{
    PageScreen::setActive(isActive);
    if (!isActive)
        clearUndo();
}

void PlayersScreen::clearUndo()
{
    if (m_undoStack.canUndo() || !isActive())
        m_report = {};
    m_undoStack.clear();
    refresh();
}

QString PlayersScreen::nameOf(const Person &person) const
{
    return PersonText(model(), person).name();
}

Person PlayersScreen::current() const
{
    return m_list.people().value(m_ui->playerList->currentRow());
}

void PlayersScreen::makeCurrent(const Person &person)
{
    if (m_list.people().contains(person))
        m_ui->playerList->setCurrentRow(static_cast<int>(m_list.people().indexOf(person)));
}

// While editing, a click only sets the row that the buttons act on.
void PlayersScreen::choose()
{
    if (m_isEditing || !isActive())
        return;
    context().playerPrompts.selectPlayer(m_seat, current(), [this] {
        say(PlayerText(model().match.lineup()).whoPlays());
        goBack();
    });
}

void PlayersScreen::setEditing(bool isEditing)
{
    m_ui->playerEdit->finish(true);
    m_isEditing = isEditing;
    releaseFocus();
    report({});
}

void PlayersScreen::askForNewNames()
{
    if (!m_ui->playerEdit->isHidden()) { // a second press does what Enter does
        m_ui->playerEdit->submit();
        return;
    }
    m_beingRenamed.reset();
    m_ui->playerEdit->openForList(tr("Type a name, or paste a list"));
    report([] {
        return tr("Type a name and press Enter, or paste a whole list. Enter once more ends it.");
    });
}

void PlayersScreen::askForRename()
{
    m_beingRenamed = current();
    m_ui->playerEdit->open(model().roster.nameOf(current()),
                           tr("New name for %1").arg(nameOf(current())));
    refresh();
}

void PlayersScreen::onTextEntered(const QString &text)
{
    if (text.trimmed().isEmpty())
        return;
    if (!m_beingRenamed)
        addPlayers(text);
    else if (model().roster.isKnown(*m_beingRenamed)) // another window may have removed them
        askToRename(*m_beingRenamed, text);
}

void PlayersScreen::addPlayers(const QString &list)
{
    const Roster::Added added = model().roster.addPlayers(namesInList(list));
    const QStringList inList = added.newNames + added.knownNames;
    if (!inList.isEmpty())
        makeCurrent(model().roster.findByName(inList.constFirst()).value());
    m_undoStack.clear(); // a name that Undo would bring back may be in use again
    report([added] { return PlayerReports::ofNames(added); });
}

void PlayersScreen::askToRename(const Person &person, const QString &name)
{
    const Roster &roster = model().roster;
    const std::optional<Person> known = roster.findByName(name);
    if (const std::optional<Roster::NameError> nameError = roster.validateName(name)) {
        context().feedback.refuse([nameError] { return PlayerText::nameError(*nameError); });
    } else if (known && known != person) {
        const QString question = tr("There is a player called %2 already. Make them one player? "
                                    "All the games and lessons of %1 "
                                    "will then belong to %2.")
                                     .arg(nameOf(person), nameOf(*known));
        confirm(this, tr("Join Two Players"), question,
                [this, person, theirs = roster.nameOf(*known)] { rename(person, theirs); });
    } else if (name != roster.nameOf(person)) {
        rename(person, name);
    }
}

void PlayersScreen::rename(const Person &person, const QString &name)
{
    if (!model().roster.isKnown(person)) // removed while the dialog was open
        return;
    const QString before = nameOf(person);
    m_undoStack.push(new ChangeCommand(model().roster.rename(person, name)));
    const Person renamed = model().roster.findByName(name).value();
    makeCurrent(renamed);
    report([before, after = nameOf(renamed)] {
        return tr("%1 is now called %2. Undo takes that back.").arg(before, after);
    });
}

void PlayersScreen::askToStartOver()
{
    const Person person = current();
    const Change reset = model().course.prepareStartOver(person);
    confirm(this, tr("Start Over"), PersonText(model(), person).startOverQuestion(),
            [this, person, reset] { startOver(person, reset); });
}

void PlayersScreen::startOver(const Person &person, const Change &reset)
{
    if (!model().roster.isKnown(person))
        return;
    const QString name = nameOf(person);
    m_undoStack.push(new ChangeCommand(reset));
    report([name] { return tr("%1 starts the lessons over. Undo takes that back.").arg(name); });
}

void PlayersScreen::askToRemove()
{
    if (!m_isEditing)
        return;
    const Person person = current();
    const QStringList copies = model().roster.oldSavesContaining(person);
    const Change removal = model().roster.prepareRemoval(person);
    confirm(this, tr("Remove a Player"), PersonText(model(), person).removeQuestion(copies),
            [this, person, removal, copies] { remove(person, removal, copies); });
}

void PlayersScreen::remove(const Person &person, Change removal, const QStringList &copies)
{
    if (!model().roster.isKnown(person))
        return;
    const QString name = nameOf(person);
    if (!model().roster.remove(person, removal)) {
        report([name] {
            return tr("Something about %1 has just changed, so nobody has been removed.").arg(name);
        });
        return;
    }
    m_undoStack.push(new ChangeCommand(removal));
    report([name] { return tr("%1 has been removed. Undo takes that back.").arg(name); });
    const QStringList undeleted = Roster::deleteCopies(copies);
    if (!undeleted.isEmpty()) {
        context().feedback.refuse([paths = QDir::toNativeSeparators(TextUtils::list(undeleted))] {
            return tr("This file cannot be deleted, so please delete it: %1").arg(paths);
        });
    }
}

void PlayersScreen::undo()
{
    const QList<Person> before = m_list.people();
    m_undoStack.undo();
    const QSet<Person> known(before.begin(), before.end());
    for (const Person &person : m_list.people()) {
        if (!known.contains(person))
            makeCurrent(person);
    }
    report([] { return tr("The last change has been taken back."); });
}

void PlayersScreen::chooseBackupPath()
{
    const QString today = QDate::currentDate().toString(Qt::ISODate);
    const FileRequest request{tr("Save a Copy"), tr("Saved games (*.json)"),
                              QStringLiteral("json")};
    askForFileToWrite(this, context().settings, request, window()->windowTitle() + u' ' + today,
                      [this](const QString &path) { writeBackup(path); });
}

void PlayersScreen::writeBackup(const QString &path)
{
    const QString shown = QDir::toNativeSeparators(path);
    if (const std::optional<FileError> error = model().backups.write(path))
        context().feedback.refuse(
            [error] { return tr("The copy cannot be saved. %1").arg(error->toText()); });
    else
        report(
            [shown] { return tr("Everyone's games and lessons are in this copy: %1").arg(shown); });
}

void PlayersScreen::chooseBackupToRestore()
{
    // The game's automatic copies have an extra suffix.
    const FileRequest request{tr("Add from a Copy"), tr("Saved games (*.json *.json.*)"), {}};
    askForFileToRead(this, context().settings, request,
                     [this](const QString &path) { openBackup(path); });
}

void PlayersScreen::openBackup(const QString &path)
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
    askYesOrNo(this, tr("Add from a Copy"), PlayerReports::bringBackQuestion(cleared),
               [this, backup](bool isYes) { restore(backup, isYes); });
}

void PlayersScreen::restore(const Backup &backup, bool bringsPlayersBack)
{
    const std::optional<Backups::Counts> added = model().backups.restore(backup, bringsPlayersBack);
    m_undoStack.clear();
    report([added, bringsPlayersBack, errors = backup.reading.errors] {
        return PlayerReports::ofRestore(added, !bringsPlayersBack, errors);
    });
}

void PlayersScreen::report(const LazyText &text)
{
    m_report = text;
    refresh(Narration::Coach);
}

ScreenState PlayersScreen::state() const
{
    const Lineup lineup = model().match.lineup();
    const Mark mark = m_seat == Seat::Left ? lineup.first : other(lineup.first);
    ScreenState state;
    state.status = tr("Players: %1").arg(m_list.people().size());
    state.actions.canUndo = m_undoStack.canUndo();
    if (m_report)
        state.messages.coach.line = m_report();
    else if (m_isEditing)
        state.messages.coach.line =
            tr("Pick a player to change. A copy carries everyone to another computer.");
    else if (m_list.people().isEmpty())
        state.messages.coach.line =
            tr("Nobody has played yet. Add players, or press Edit to add them from a copy.");
    else
        state.messages.coach.line =
            tr("Choose who plays %1. The dots are the lessons that each has passed.")
                .arg(GameText::mark(mark));
    return state;
}

void PlayersScreen::updateWidgets()
{
    const bool isNaming = !m_ui->playerEdit->isHidden();
    const bool hasPeople = !m_list.people().isEmpty();
    m_ui->titleLabel->setVisible(!isNaming && !m_isEditing);
    m_ui->saveCopyButton->setAvailable(m_isEditing && !isNaming);
    m_ui->addCopyButton->setAvailable(m_isEditing && !isNaming);
    m_ui->editButton->setAvailable(!m_isEditing);
    m_ui->addButton->setAvailable(!m_isEditing);
    m_ui->renameButton->setAvailable(m_isEditing, hasPeople);
    m_ui->startOverButton->setAvailable(m_isEditing, hasPeople);
    m_ui->removeButton->setAvailable(m_isEditing, hasPeople);
    m_ui->undoButton->setAvailable(m_isEditing, m_undoStack.canUndo());
    m_ui->doneButton->setAvailable(m_isEditing);

    if (hasPeople) {
        setDefaultFocus(m_ui->playerList);
    } else {
        m_ui->playerList->clearFocus();
        setDefaultFocus(m_isEditing ? m_ui->doneButton : m_ui->addButton);
    }
    m_ui->playerList->setEnabled(hasPeople);
}
