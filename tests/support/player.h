#pragma once

#include "model/match.h"
#include "view/mainwindow.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

class BoardView;

// Sits at the real window. Clicks and keys go in through the platform's window, so that focus,
// shortcuts and overlapping widgets all count, and the board is read back from the buttons.
class Player
{
public:
    explicit Player(const QString &language = "en");
    ~Player();

    // Quits and starts again, with the same files.
    void reopen(const QString &language = "en");
    void quit();
    // With no window manager, nobody else does this after a popup or a dialog.
    void activate() const;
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
    QString message() const;
    QString board() const;
    QString focus() const;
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

    // Picks from a box's list by keyboard.
    void choose(const QString &box, int index) const;
    void awaitComputer() const;

    int delayMs = 0;
    quint32 seed = 1;
    std::unique_ptr<Match> match;
    std::unique_ptr<MainWindow> window;

private:
    QPoint centreOf(const QWidget *widget) const;

    QTemporaryDir m_home;
    QStringList m_heard;
};
