#pragma once

#include "support/fonts.h"
#include "support/parts.h"
#include "view/mainwindow.h"
#include "view/text/playertext.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

class BoardView;

// Sits at the real window. Clicks and keys go in through the platform's window, so that focus,
// shortcuts and overlapping widgets all count, and the board is read back from the buttons.
// A step that cannot be taken ends the whole run, since nothing after it would mean anything.
class Player
{
public:
    explicit Player(const QString &language = "en");
    // Opens a second window on the same files.
    explicit Player(const Player *first);
    ~Player();

    // Quits and starts again, with the same files.
    void reopen(const QString &language = "en");
    void quit();
    // With no window manager, nobody else does this after a popup or a dialog.
    void activate() const;
    QString home() const { return m_home->path(); }
    QString path(const QString &fileName) const;

    template <typename Type>
    Type *find(const QString &name) const
    {
        Type *found = window->findChild<Type *>(name);
        if (!found)
            qFatal("The window has no %s", qPrintable(name));
        return found;
    }
    QPushButton *cell(Cell cell) const;
    BoardView *boardView() const;
    QString label(const QString &name) const { return find<QLabel>(name)->text(); }
    QString status() const { return label("statusLabel"); }
    QString coach() const { return label("coachLabel"); }
    QString prompt() const { return label("promptLabel"); }
    // The coach's full sentences, which a screen reader gets.
    QString coachInFull() const;
    QString message() const; // without the prompt, which shows only when there is none
    QString board() const;
    QString focus() const;
    bool isVisible(const QString &name) const;
    bool canPress(const QString &button) const;
    Result result() const;
    // The class of the top screen.
    QString screen() const;
    QStringList rows(const QString &list, int role = Qt::DisplayRole) const;
    // The announcements since the last call.
    QStringList heard();

    void click(QWidget *widget) const;
    void click(const QString &name) const { click(find<QWidget>(name)); }
    void doubleClick(const QString &name) const;
    void clickCells(const QString &digits) const;
    void type(const QString &text, Qt::KeyboardModifiers modifiers = {}) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void hold(Qt::Key key, const QString &text = {}, Qt::KeyboardModifiers modifiers = {}) const;
    void pressShortcutOf(const QString &action) const;
    void trigger(const QString &action) const;

    void setNames(const PlayerNames &names) const;
    // As a script does it: the menu's item, the name, and Enter.
    void seat(const QString &action, const QString &name) const;
    void enterName(const QString &name) const;
    void playGames(const QStringList &games) const;
    QString score() const { return label("scoreLabel").section('\n', 0, 0); }
    QString question() const; // empty if none is being asked
    void answerQuestion(bool isYes) const;
    // In the file dialog that is open. Returns the path that it had proposed.
    QString chooseFile(const QString &path) const;
    void startLesson(const QString &button) const;
    // From the page of players, with one click.
    void pick(const QString &name) const;
    void awaitComputer() const;
    void resize(QSize size) const;
    // Lets layouts and language changes take effect, as they would before a person's next step.
    static void settle();
    QRect placeOf(const QString &name) const;
    QPoint centreOf(const QWidget *widget) const;

    // For a test that is run once by mouse and once by keyboard, where a button is reached by Tab.
    static void addDevices();
    static void addLanguages();
    void use(const QString &button, bool byMouse) const;
    void play(Cell cell, bool byMouse) const;
    // Plays a best move, or a worst one.
    void answer(bool isRight, bool byMouse = false) const;

    QString greeting; // what was announced at the start
    int delayMs = 0;
    quint32 seed = 1;
    std::unique_ptr<Settings> settings;
    std::unique_ptr<Model> model;
    Storage *storage = nullptr; // these two are the model's
    Match *match = nullptr;
    std::unique_ptr<MainWindow> window;

private:
    std::shared_ptr<QTemporaryDir> m_home = std::make_shared<QTemporaryDir>();
    Random m_random;
    QStringList m_heard;
};
