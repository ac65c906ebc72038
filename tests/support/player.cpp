#include "support/player.h"

#include "stress/amount.h"
#include "support/boards.h"
#include "support/referee.h"
#include "view/board/boardview.h"
#include "view/widgets/messagearea.h"
#include "view/widgets/screenreader.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputMethodEvent>
#include <QListView>
#include <QMessageBox>

Player::Player(const QString &language)
{
    reopen(language);
}

Player::Player(const Player *first)
    : m_home(first->m_home)
{
    reopen();
}

Player::~Player()
{
    quit();
}

void Player::quit()
{
    if (window)
        window->close();
    window.reset();
    model.reset();
    settings.reset();
}

void Player::reopen(const QString &language)
{
    quit();
    m_random.seed(seed);
    settings = std::make_unique<Settings>(path("preferences.ini"), language);
    model = std::make_unique<Model>(path("save.json"), ComputerSetup{m_random, delayMs});
    storage = &model->storage;
    match = &model->match;
    window = std::make_unique<MainWindow>(*model, *settings);
    QObject::connect(window->findChild<ScreenReader *>(), &ScreenReader::announced, window.get(),
                     [this](const QString &text) { m_heard << text; });
    m_heard.clear();
    window->show();
    activate();
    settle();
    greeting = std::exchange(m_heard, {}).join(' ');
}

void Player::activate() const
{
    window->activateWindow();
    settle();
    if (!QTest::qWaitForWindowActive(window.get()))
        qFatal("The window did not become active");
    storage->flush(); // it looks at the file then, and a person is slower than the disk
}

QString Player::path(const QString &fileName) const
{
    return m_home->filePath("내 문서 folder/" + fileName);
}

QPushButton *Player::cell(Cell cell) const
{
    return find<QPushButton>(QString("cell%1").arg(cell));
}

BoardView *Player::boardView() const
{
    return find<BoardView>("board");
}

QString Player::message() const
{
    QStringList texts;
    const auto labels = find<MessageArea>("messages")->findChildren<QLabel *>();
    for (const QLabel *each : labels) {
        if (each->objectName() != "promptLabel")
            texts << each->text();
    }
    texts.removeAll(QString());
    return texts.join('\n');
}

QString Player::board() const
{
    QString text;
    for (const Cell each : allCells) {
        text += each == 4 || each == 7 ? "/" : "";
        text += cell(each)->text().isEmpty() ? "." : cell(each)->text();
    }
    return text;
}

QString Player::focus() const
{
    return window->focusWidget() ? window->focusWidget()->objectName() : QString();
}

bool Player::isVisible(const QString &name) const
{
    const auto *widget = window->findChild<QWidget *>(name);
    return widget && widget->isVisible();
}

bool Player::canPress(const QString &button) const
{
    return isVisible(button) && find<QWidget>(button)->isEnabled();
}

Result Player::result() const
{
    return find<MessageArea>("messages")->result();
}

QString Player::coachInFull() const
{
    return window->findChild<Screen *>()->state().speech.coach;
}

QString Player::screen() const
{
    return window->findChild<Screen *>()->metaObject()->className();
}

QRect Player::placeOf(const QString &name) const
{
    const auto *widget = find<QWidget>(name);
    return {widget->mapTo(window.get(), QPoint()), widget->size()};
}

void Player::setNames(const PlayerNames &names) const
{
    seatNewcomer(*model, Seat::Left, names.first);
    seatNewcomer(*model, Seat::Right, names.second);
}

void Player::seat(const QString &action, const QString &name) const
{
    trigger(action);
    enterName(name);
}

// As an input method sends it, which works for any script.
void Player::enterName(const QString &name) const
{
    press(Qt::Key_Delete);
    QInputMethodEvent typing;
    typing.setCommitString(name);
    QCoreApplication::sendEvent(window->focusWidget(), &typing);
    press(Qt::Key_Return);
    settle(); // a question may follow
    if (!QApplication::activeModalWidget())
        activate();
}

void Player::playGames(const QStringList &games) const
{
    for (const QString &game : games) {
        press(Qt::Key_F2);
        type(game);
    }
}

QString Player::question() const
{
    const auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
    return box ? box->text() : QString();
}

void Player::answerQuestion(bool isYes) const
{
    const auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
    if (!box)
        qFatal("No question is being asked");
    (isYes ? box->button(QMessageBox::Yes) : box->defaultButton())->click();
    activate();
}

QString Player::chooseFile(const QString &path) const
{
    auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget());
    if (!dialog)
        qFatal("No file is being asked for");
    QString proposed = dialog->selectedFiles().value(0);
    dialog->reject();
    emit dialog->fileSelected(path);
    if (!QApplication::activeModalWidget())
        activate();
    return proposed;
}

void Player::startLesson(const QString &button) const
{
    trigger("actionPractice");
    click(button);
    while (canPress("goOnButton")) // which does nothing while the computer thinks
        click("goOnButton");
}

void Player::pick(const QString &name) const
{
    auto *list = find<QListView>("playerList");
    const QModelIndexList cards = list->model()->match(list->model()->index(0, 0), Qt::DisplayRole,
                                                       name, 2, Qt::MatchExactly);
    if (cards.size() != 1)
        qFatal("The list has no %s", qPrintable(name));
    list->scrollTo(cards.constFirst());
    const QPoint centre = list->visualRect(cards.constFirst()).center();
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {},
                      list->viewport()->mapTo(window.get(), centre));
    settle();
}

QStringList Player::rows(const QString &list, int role) const
{
    const QAbstractItemModel *items = find<QListView>(list)->model();
    QStringList texts;
    for (int row = 0; row < items->rowCount(); ++row)
        texts << items->index(row, 0).data(role).toString();
    return texts;
}

QStringList Player::heard()
{
    QTest::qWait(1);
    return std::exchange(m_heard, {});
}

QPoint Player::centreOf(const QWidget *widget) const
{
    return widget->mapTo(window.get(), widget->rect().center());
}

void Player::click(QWidget *widget) const
{
    if (!widget->isVisible())
        qFatal("%s is hidden", qPrintable(widget->objectName()));
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, centreOf(widget));
    settle();
}

void Player::doubleClick(const QString &name) const
{
    QTest::mouseDClick(window->windowHandle(), Qt::LeftButton, {}, centreOf(find<QWidget>(name)));
    settle();
}

void Player::clickCells(const QString &digits) const
{
    for (const Cell each : cellsOf(digits))
        click(cell(each));
}

void Player::type(const QString &text, Qt::KeyboardModifiers modifiers) const
{
    for (const QChar letter : text) {
        QTest::sendKeyEvent(QTest::Click, window->windowHandle(),
                            Qt::Key(letter.toUpper().unicode()), QString(letter), modifiers);
        settle();
    }
}

void Player::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(window->windowHandle(), key, modifiers);
    settle();
}

void Player::hold(Qt::Key key, const QString &text, Qt::KeyboardModifiers modifiers) const
{
    constexpr int clicks = 4;
    for (int count = 1; count <= clicks; ++count) {
        QTest::simulateEvent(window->windowHandle(), true, key, modifiers, text, count > 1);
        QTest::simulateEvent(window->windowHandle(), false, key, modifiers, text, count < clicks);
        settle();
    }
}

void Player::pressShortcutOf(const QString &action) const
{
    QTest::keySequence(window->windowHandle(), find<QAction>(action)->shortcut());
    settle();
}

void Player::trigger(const QString &action) const
{
    find<QAction>(action)->trigger();
    settle();
    settle(); // a new language reaches the widgets one round later
}

void Player::awaitComputer() const
{
    if (!QTest::qWaitFor([this] { return !boardView()->model()->isComputersTurn(); }))
        qFatal("The computer has not moved");
}

void Player::resize(QSize size) const
{
    window->resize(size);
    settle();
    settle();
}

void Player::settle()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Player::addDevices()
{
    QTest::addColumn<bool>("byMouse");
    QTest::newRow("mouse") << true;
    QTest::newRow("keyboard") << false;
}

void Player::addLanguages()
{
    QTest::addColumn<QString>("language");
    const QList<Language> languages = languagesToTry();
    for (const Language &each : languages)
        QTest::newRow(qPrintable(each.code.toString())) << each.code.toString();
}

void Player::use(const QString &button, bool byMouse) const
{
    if (byMouse) {
        click(button);
        return;
    }
    for (int tabs = 0; tabs < 15 && focus() != button; ++tabs)
        press(Qt::Key_Tab);
    if (focus() != button)
        qFatal("Tab does not reach %s", qPrintable(button));
    press(Qt::Key_Return);
}

void Player::play(Cell number, bool byMouse) const
{
    if (byMouse)
        click(cell(number));
    else
        type(QString::number(number));
}

void Player::answer(bool isRight, bool byMouse) const
{
    const Board now = boardView()->model()->board();
    const auto worth = [&](Cell each) {
        return Referee::valueOfMove(now, each) * (isRight ? 1 : -1);
    };
    play(highestScoring(now.emptyCells(), worth).front(), byMouse);
}
