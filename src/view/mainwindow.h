#pragma once

#include "model/computerplayer.h"
#include "model/storage/settings.h"
#include "view/modes/command.h"
#include "view/sound/sound.h"
#include "view/text/speech.h"

#include <QMainWindow>

#include <memory>

class CommandActions;
class Match;
class MatchMenu;
class Mode;
class Narrator;
class SaveWarnings;
class Soundtrack;
class Storage;

namespace Ui {
class MainWindow;
}

// Passes commands to the mode, and what the mode wants shown to the board, the status bar and the
// menus. What each of those does is in its own class.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Match &match, Storage &storage, Settings &settings, const ComputerSetup &computer);
    ~MainWindow() override;

    // Remembers the window's place, and waits until both files are written.
    void saveEverything();

signals:
    // main() connects this to the speaker, and so the tests stay silent.
    void sounded(Sound sound);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void connectParts();
    void connectActions();
    void connectSettings();
    void obey(Command command);
    void decline(Command command);
    void paste();
    void enter(Mode *mode);
    void returnToGame();
    void present(Speech speech);
    void refresh() { present(Speech::Nothing); }
    void fitToFont();
    void fitToSize();

    std::unique_ptr<Ui::MainWindow> m_ui;
    Match &m_match;
    Storage &m_storage;
    Settings &m_settings;
    ComputerSetup m_computer;
    CommandActions *m_commands = nullptr;
    Narrator *m_narrator = nullptr;
    SaveWarnings *m_warnings = nullptr;
    MatchMenu *m_matchMenu = nullptr;
    Soundtrack *m_soundtrack = nullptr;
    Mode *m_mode = nullptr;
    int m_wheelTurn = 0;
    bool m_hasGreeted = false;
};
