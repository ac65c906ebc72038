#pragma once

#include "view/preferences.h"

#include <QMainWindow>

#include <memory>

class Activity;
class Match;
class MatchControls;
class Narrator;

namespace Ui {
class MainWindow;
}

// Connects the parts of the window to each other. What each part does is in its own class.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Match &match, const QString &preferencesPath, const QString &language = {});
    ~MainWindow() override;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void setShortcuts();
    void connectActions();
    void connectButtons();
    void start(std::unique_ptr<Activity> activity);
    void returnToGame();

    std::unique_ptr<Ui::MainWindow> m_ui;
    Match &m_match;
    Preferences m_preferences;
    Narrator *m_narrator = nullptr;
    MatchControls *m_matchControls = nullptr;
    std::unique_ptr<Activity> m_activity;
};
