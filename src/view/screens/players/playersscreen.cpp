#include "view/screens/players/playersscreen.h"

#include "model/players/names.h"
#include "ui_playersscreen.h"
#include "view/screens/changecommand.h"
#include "view/screens/feedback.h"
#include "view/screens/players/addplayerscommand.h"
#include "view/screens/players/classlistscreen.h"
#include "view/screens/players/playerdelegate.h"
#include "view/screens/players/playerprompts.h"
#include "view/screens/players/playerreports.h"
#include "view/screens/players/progresstable.h"
#include "view/text/gametext.h"
#include "view/text/persontext.h"
#include "view/text/playertext.h"
#include "view/widgets/question.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

PlayersScreen::PlayersScreen(const Context &context, Seat seat)
    : PageScreen(context)
    , m_ui(std::make_unique<Ui::PlayersScreen>())
    , m_seat(seat)
    , m_list(context.model)
    , m_backupPrompts(this->context(), this)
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
    model().storage.sync(); // a sync program may have brought in other computers' progress
}

PlayersScreen::~PlayersScreen() = default;

void PlayersScreen::addButtons()
{
    addButton(m_ui->editButton, Icon::Pencil);
    addButton(m_ui->copyProgressButton, Icon::Copy);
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
    connect(m_ui->playerEdit, &NameEdit::pasted, this, &PlayersScreen::previewList);
    connect(m_ui->playerList, &PlayerList::searchChanged, this, &PlayersScreen::onSearchChanged);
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
    connect(m_ui->saveCopyButton, &QPushButton::clicked, &m_backupPrompts, &BackupPrompts::backUp);
    connect(m_ui->addCopyButton, &QPushButton::clicked, &m_backupPrompts, &BackupPrompts::restore);
    connect(&m_backupPrompts, &BackupPrompts::reported, this, &PlayersScreen::report);
    connect(&m_backupPrompts, &BackupPrompts::restored, &m_undoStack, &QUndoStack::clear);
    connect(m_ui->copyProgressButton, &QPushButton::clicked, this, &PlayersScreen::copyProgress);
    connect(m_ui->playerList->selectionModel(), &QItemSelectionModel::selectionChanged, &m_list,
            [this] { refresh(); });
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

QList<Person> PlayersScreen::selected() const
{
    QModelIndexList rows = m_ui->playerList->selectionModel()->selectedRows();
    std::sort(rows.begin(), rows.end());
    QList<Person> people;
    for (const QModelIndex &row : std::as_const(rows))
        people.append(m_list.people().value(row.row()));
    return people;
}

void PlayersScreen::onSearchChanged()
{
    const QString search = m_ui->playerList->search();
    m_list.setSearch(search);
    if (!search.isEmpty()) {
        m_ui->playerList->setCurrentRow(0);
        makeCurrent(Person::fromName(search)); // Ben comes before Adler, Ben
    }
    m_report = {};
    refresh(m_list.people().isEmpty() ? Narration::Coach : Narration::Nothing);
}

void PlayersScreen::makeCurrent(const Person &person)
{
    if (m_list.people().contains(person))
        m_ui->playerList->setCurrentRow(static_cast<int>(m_list.people().indexOf(person)));
}

// While editing, a click only sets the row that the buttons act on.
void PlayersScreen::choose()
{
    if (m_isEditing || !isActive() || m_list.people().isEmpty())
        return;
    context().playerPrompts.selectPlayer(m_seat, current(), [this] {
        say(PlayerText(model().match.lineup()).whoPlays());
        goBack();
    });
}

void PlayersScreen::setEditing(bool isEditing)
{
    m_ui->playerEdit->finish(true);
    m_ui->playerList->clearSearch();
    m_isEditing = isEditing;
    m_ui->playerList->setSelectionMode(isEditing ? QListView::ExtendedSelection
                                                 : QListView::SingleSelection);
    makeCurrent(current());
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
    m_ui->playerList->clearSearch();
    m_ui->playerEdit->openForList(tr("Type a name, or paste a list"));
    report([] {
        return tr("Type a name and press Enter, or paste a whole list. Enter once more ends it.");
    });
}

void PlayersScreen::askForRename()
{
    makeCurrent(selected().constFirst());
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
        addPlayers({text});
    else if (model().roster.isKnown(*m_beingRenamed)) // another window may have removed them
        askToRename(*m_beingRenamed, text);
}

bool PlayersScreen::paste(const Notation::ParseResult &board, const QString &text)
{
    if (board.position || text.trimmed().isEmpty())
        return false;
    if (!previewList(text)) { // it is one name
        setEditing(false);
        askForNewNames();
        m_ui->playerEdit->setText(cleanName(text));
    }
    return true;
}

// Returns false, and does nothing, if the text is not a list.
bool PlayersScreen::previewList(const QString &pasted)
{
    const std::optional<PastedTable> table = splitIntoTable(pasted);
    const bool isOneName =
        table && *table == PastedTable{{cleanName(pasted)}} && !isNameTooLong(pasted);
    if (isOneName || (table && table->isEmpty()))
        return false;
    m_ui->playerEdit->finish(false);
    if (!table) {
        context().feedback.refuse([] {
            return tr("That is too much to paste. A list can have %L1 rows, %L2 columns and %L3 "
                      "letters.")
                .arg(maxPastedRows)
                .arg(maxPastedColumns)
                .arg(maxPastedLength);
        });
        return true;
    }
    auto *preview = new ClassListScreen(context(), guessClassList(*table));
    connect(preview, &ClassListScreen::accepted, this, &PlayersScreen::addPlayers);
    open(preview);
    return true;
}

void PlayersScreen::addPlayers(const QStringList &names)
{
    m_ui->playerList->clearSearch();
    const Roster::Added added = model().roster.addPlayers(names);
    if (!added.newNames.isEmpty())
        m_undoStack.push(new AddPlayersCommand(model().roster, added.newNames));
    makeCurrent(Person::fromName(names.value(0)));
    report([added] { return PlayerReports::ofNames(added); });
}

void PlayersScreen::copyProgress()
{
    QGuiApplication::clipboard()->setMimeData(ProgressTable::create(model()));
    report([] { return tr("Everyone's progress is copied. Paste it into a spreadsheet."); });
}

void PlayersScreen::askToRename(const Person &person, const QString &name)
{
    const Roster &roster = model().roster;
    const std::optional<Person> known = roster.findByName(name);
    if (!known && isNameTooLong(name)) {
        context().feedback.refuse([] { return PlayerText::nameError(Roster::NameTooLong); });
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
    m_ui->playerList->clearSearch();
    const Person renamed = model().roster.findByName(name).value();
    makeCurrent(renamed);
    report([before, after = nameOf(renamed)] {
        return tr("%1 is now called %2. Undo takes that back.").arg(before, after);
    });
}

void PlayersScreen::askToStartOver()
{
    const Person person = selected().constFirst();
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
    const QList<Person> people = selected();
    if (!m_isEditing || people.isEmpty())
        return;
    QStringList copies;
    for (const Person &person : people)
        copies += model().roster.oldSavesContaining(person);
    copies.removeDuplicates();
    const Change removals = model().roster.prepareRemoval(people);
    confirm(this, tr("Remove Players"), PlayerReports::removeQuestion(model(), people, copies),
            [this, people, removals, copies] { remove(people, removals, copies); });
}

void PlayersScreen::remove(const QList<Person> &people, Change removals, const QStringList &copies)
{
    const qsizetype count = people.size();
    if (count == 1 && !model().roster.isKnown(people.first()))
        return;
    const QString name = nameOf(people.first());
    if (!model().roster.remove(removals)) {
        report([] {
            return tr("Something has just changed in another window, so nobody has been removed.");
        });
        return;
    }
    m_undoStack.push(new ChangeCommand(removals));
    m_ui->playerList->clearSearch();
    report([name, count] {
        if (count == 1)
            return tr("%1 has been removed. Undo takes that back.").arg(name);
        return tr("%1 players have been removed. Undo takes that back.").arg(count);
    });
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

void PlayersScreen::report(const LazyText &text)
{
    m_report = text;
    refresh(Narration::Coach);
}

BubbleText PlayersScreen::instructions() const
{
    if (m_report)
        return {.line = m_report()};
    if (m_list.people().isEmpty() && !m_ui->playerList->search().isEmpty())
        return {tr("I can't find that name."), tr("Press Esc to see everyone.")};
    if (m_isEditing)
        return {.line = tr("Pick a player, or several with Ctrl or Shift. Restore only adds: it "
                           "takes nothing away.")};
    if (m_list.people().isEmpty())
        return {.line =
                    tr("Nobody has played yet. Add players, or press Edit to restore a backup.")};
    const Lineup lineup = model().match.lineup();
    const Mark mark = m_seat == Seat::Left ? lineup.first : other(lineup.first);
    return {tr("Who plays %1?").arg(GameText::mark(mark)),
            tr("Click your name, or start to type it.")};
}

ScreenState PlayersScreen::state() const
{
    ScreenState state;
    state.status = tr("Players: %1").arg(model().roster.count());
    state.actions.canUndo = m_undoStack.canUndo();
    state.messages.coach = instructions();
    return state;
}

void PlayersScreen::updateWidgets()
{
    const QString search = m_ui->playerList->search();
    const bool isNaming = !m_ui->playerEdit->isHidden();
    const bool isSearching = !search.isEmpty();
    const bool hasPeople = !m_list.people().isEmpty() || isSearching;
    const qsizetype selectedCount = selected().size();
    m_ui->titleLabel->setText(isSearching ? tr("Find: %1").arg(search) : tr("Players"));
    m_ui->titleLabel->setVisible(!isNaming && (!m_isEditing || isSearching));
    m_ui->saveCopyButton->setAvailable(m_isEditing && !isNaming && !isSearching);
    m_ui->addCopyButton->setAvailable(m_isEditing && !isNaming && !isSearching);
    m_ui->editButton->setAvailable(!m_isEditing);
    m_ui->copyProgressButton->setAvailable(!m_isEditing, hasPeople);
    m_ui->addButton->setAvailable(!m_isEditing);
    m_ui->renameButton->setAvailable(m_isEditing, selectedCount == 1);
    m_ui->startOverButton->setAvailable(m_isEditing, selectedCount == 1);
    m_ui->removeButton->setAvailable(m_isEditing, selectedCount > 0);
    m_ui->undoButton->setAvailable(m_isEditing || m_undoStack.canUndo(), m_undoStack.canUndo());
    m_ui->doneButton->setAvailable(m_isEditing);

    if (hasPeople) {
        setDefaultFocus(m_ui->playerList);
    } else {
        m_ui->playerList->clearFocus();
        setDefaultFocus(m_isEditing ? m_ui->doneButton : m_ui->addButton);
    }
    m_ui->playerList->setEnabled(hasPeople);
}
