#pragma once

#include "model/storage/settings.h"
#include "view/screens/screenstack.h"
#include "view/windowgeometry.h"

#include <QHash>
#include <QMainWindow>
#include <QPointer>

#include <memory>

class ChoiceMenus;
class Input;
class Narrator;
class Feedback;
class ScreenReader;

namespace Ui {
class MainWindow;
}

// Joins the parts. It passes the menus' actions to the mode in sight, and that mode's scene to the
// stage, the status bar and the menus. What each of those does is in its own class.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Model &model, Settings &settings);
    ~MainWindow() override;

    SoundEffects &soundEffects() { return m_soundEffects; }
    void saveState(); // keeps a name that is being typed, and where the window is

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *) override { fitToSize(); }
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    Screen &mode() const { return m_modes.top(); }

    // Joining the parts.
    void makeParts();
    void connectBoard();
    void connectModel();
    void connectNames();
    void connectGameMenu();
    void connectCoachMenu();
    void connectViewAndHelpMenus();
    QList<QAction *> menuActions() const;

    // What the actions do.
    void startNewGame();
    void speakBoard();
    void copy();
    void paste();
    void askForName(Mark mark);
    void tellOfExchange(Seat seat);
    void selectPlayerByName(Seat seat, const QString &name);
    void closeLesson(Course::Interruption why);
    void exchangeMarks();
    void openPlayers(Seat seat);
    void askToResetScore();
    void review();
    void explore();
    void showHowItWorks();
    void goBack();
    void goBackToGame();
    void introduceGame();
    void greet();
    void decline(QAction *action);

    // Keeping the window up to date.
    void showTopMode();
    void listenToMode();
    void celebrate(Result::Kind occasion);
    void present(Narration narration);
    void refresh() { present(Narration::Nothing); }
    void enableActions(const Scene &scene);
    void enableReview(const Scene &scene);
    void enableHelpActions(const Scene &scene);
    void enableMatchActions(const Scene &scene);
    void enableOrExplain(QAction *action, bool applies, const QString &whyNot);
    QStringList warnings() const;
    void fitToFont();
    void fitToSize();

    std::unique_ptr<Ui::MainWindow> m_ui;
    Model &m_model;
    Match &m_match; // the model's
    Settings &m_settings;
    SoundEffects m_soundEffects;
    DraftStore m_drafts;
    ScreenStack m_modes;
    Context m_context;
    QPointer<Screen> m_listenedTo;
    WindowGeometry m_windowGeometry;
    ScreenReader *m_screenReader = nullptr;
    Narrator *m_narrator = nullptr;
    Feedback *m_reply = nullptr;
    ChoiceMenus *m_choices = nullptr;
    std::unique_ptr<Input> m_input;
    QHash<const QAction *, QString> m_whyNot; // the answer to the key of a disabled action
    bool m_hasGreeted = false;
    bool m_isClosing = false;
};
