#pragma once

#include "view/preferences.h"

#include <QMainWindow>

#include <memory>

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
    void connectActions();
    void refreshControls();

    std::unique_ptr<Ui::MainWindow> m_ui;
    Match &m_match;
    Preferences m_preferences;
    Narrator *m_narrator = nullptr;
    MatchControls *m_matchControls = nullptr;
};
