#pragma once

#include <QObject>

class Preferences;
class QAction;

namespace Ui {
class MainWindow;
}

// Applies and remembers the choices in the View menu.
class ViewMenu : public QObject
{
    Q_OBJECT

public:
    // A language given here holds for this run only.
    ViewMenu(Ui::MainWindow &ui, Preferences &preferences, const QString &language,
             QObject *parent);

private:
    void addSwitch(QAction *action, const QString &key);
    void addThemes();
    void addLanguages(const QString &language);
    QAction *addChoice(const QList<QAction *> &actions, const QString &key, const QString &current);
    void applyToBoard();

    Ui::MainWindow &m_ui;
    Preferences &m_preferences;
};
