#pragma once

#include "view/screens/screenstack.h"
#include "view/windowgeometry.h"

#include <QHash>
#include <QMainWindow>

#include <memory>

class ChoiceMenus;
class InputFilters;
class Narrator;
class PlayScreen;

namespace Ui {
class MainWindow;
}

// Connects the parts. Menu actions go to the top screen, and that screen's state goes to the
// messages, the status bar, the menus and the screen reader.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Model &model, Settings &settings);
    ~MainWindow() override;

    SoundEffects &soundEffects() { return m_soundEffects; }
    void saveWindowState(); // a name that is being typed, and the window's geometry

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *) override { fitToSize(); }
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    ScreenStack &screens() const;
    void open(Screen *screen) const { screens().open(screen); }

    void createParts();
    void connectParts();
    void connectGameMenu();
    void connectCoachMenu();
    void connectViewAndHelpMenus();
    QList<QAction *> menuActions() const;

    void speakBoard();
    void review();
    void explore();
    void showHowItWorks();
    void introduceGame();
    void greet();
    void explainDisabled(QAction *action);

    void refresh() { screens().top().refresh(); }
    void onTopChanged();
    void showState(Narration narration);
    void enableActions(const AvailableActions &actions);
    void enableMatchActions();
    void enableOrExplain(QAction *action, const QString &whyNot);
    QStringList warnings() const;
    void fitToFont();
    void fitToSize();

    std::unique_ptr<Ui::MainWindow> m_ui;
    Model &m_model;
    Settings &m_settings;
    SoundEffects m_soundEffects;
    DraftStore m_drafts;
    WindowGeometry m_windowGeometry;
    std::unique_ptr<Context> m_context;
    std::unique_ptr<InputFilters> m_input;
    Narrator *m_narrator = nullptr;
    ChoiceMenus *m_choices = nullptr;
    PlayScreen *m_playScreen = nullptr;
    QHash<const QAction *, QString> m_whyNot; // shown when a disabled action's key is pressed
    bool m_hasGreeted = false;
};
