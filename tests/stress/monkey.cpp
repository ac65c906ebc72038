#include "stress/monkey.h"

#include "core/coach/lessons.h"
#include "support/boards.h"
#include "support/learners.h"
#include "view/board/boardview.h"
#include "view/screens/screen.h"
#include "view/widgets/panelbutton.h"

#include <QApplication>
#include <QClipboard>
#include <QMessageBox>
#include <QRegularExpression>
#include <QScopedValueRollback>

Monkey::Monkey(quint32 seed)
    : m_random(seed)
{
    m_player.seed = seed;
    QGuiApplication::clipboard()->clear();
    qApp->installEventFilter(this);
    if (seed % 2 == 0)
        winTheMedal();
    reopen();
    if (seed % 4 == 0) // the medal's page is seldom found by chance
        m_player.trigger("actionFinalTest");
    noteScreen();
}

// Chance alone would never get to the end of the course.
void Monkey::winTheMedal() const
{
    giveProgress(*m_player.model, progressOfAMedallist(), {Lesson::FinalTest});
}

bool Monkey::eventFilter(QObject *object, QEvent *event)
{
    return event->type() == QEvent::Timer && !m_isTimePassing && qobject_cast<QTimer *>(object);
}

QString Monkey::step()
{
    m_movesBefore = m_player.match->game().moves();
    m_wasGameVisible = m_player.screen() == "PlayScreen";
    m_hasRestarted = false;
    m_scoreBefore = m_player.match->score();
    m_namesBefore = m_player.match->lineup().names;
    m_wasNaming = m_player.focus().endsWith("Edit");
    m_broken.clear();
    act();
    answerDialog({}); // whatever closes a name's box may bring a question
    closePopup();
    countFinishedGame();
    noteScreen();
    return brokenRule();
}

void Monkey::noteScreen()
{
    m_screensSeen.insert(m_player.window->findChild<Screen *>()->metaObject()->className());
}

void Monkey::act()
{
    static const std::vector<std::pair<int, void (Monkey::*)()>> perThousand{
        {210, &Monkey::clickCell}, {10, &Monkey::undoAndRedo}, {10, &Monkey::openAndGoBack},
        {200, &Monkey::typeKey},   {170, &Monkey::pressKey},   {165, &Monkey::clickButton},
        {70, &Monkey::useMenu},    {155, &Monkey::endPause},   {9, &Monkey::resize},
        {1, &Monkey::reopen}};
    int roll = below(1000);
    for (const auto &[share, action] : perThousand) {
        roll -= share;
        if (roll < 0) {
            (this->*action)();
            return;
        }
    }
}

// All that the player can see of the top screen.
QString Monkey::sight() const
{
    return m_player.window->findChild<Screen *>()->objectName() + m_player.status()
           + (m_player.boardView()->isVisible() ? m_player.board() + m_player.label("scoreLabel")
                                                : QString());
}

void Monkey::undoAndRedo()
{
    m_steps << "undo, and redo";
    const QString before = sight();
    const auto *screen = m_player.window->findChild<Screen *>();
    if (!m_player.find<QAction>("actionUndo")->isEnabled() || screen->inherits("PageScreen")
        || screen->inherits("LessonScreen"))
        return;
    if (m_player.isVisible("stepBackButton")) // in How It Works, any change ends the steps
        return;
    m_player.trigger("actionUndo");
    // From Explore, Undo can open the board that was being set up.
    m_player.trigger(screen->isVisible() ? "actionRedo" : "actionStepBack");
    if (sight() != before)
        m_broken = "undo then redo changes nothing";
}

void Monkey::openAndGoBack()
{
    const QStringList ways{"actionExplore", "actionPastGames", "actionPractice",  "actionFinalTest",
                           "actionReview",  "actionPlayers",   "actionHowItWorks"};
    const QString &way = ways.at(below(ways.size()));
    m_steps << "choose " + way + ", and go back";
    if (!m_player.find<QAction>(way)->isEnabled() || m_player.focus().endsWith("Edit"))
        return;
    const QString before = sight();
    const QPointer<Screen> screen = m_player.window->findChild<Screen *>();
    m_player.trigger(way);
    noteScreen();
    m_player.trigger("actionStepBack");
    // If that kind of screen was open already, the way led back to there first.
    if (screen && (!screen->isVisible() || sight() != before))
        m_broken =
            "Back reaches the screen that opened it, unchanged: " + before + " became " + sight();
}

void Monkey::clickCell()
{
    if (m_player.boardView()->isVisible())
        click(QString("cell%1").arg(1 + below(9)));
    else
        clickButton();
}

void Monkey::click(const QString &name)
{
    const bool twice = below(8) == 0;
    m_steps << (twice ? "double-click " : "click ") + name;
    if (twice)
        m_player.doubleClick(name);
    else
        m_player.click(name);
}

void Monkey::typeKey()
{
    const QString keys = "123456789123456789123456789"
                         "0xo<ㅂ";
    const QString key = keys.at(below(keys.size()));
    m_steps << "type " + key;
    m_player.type(key);
    answerDialog({});
}

// With no window manager, nothing else would give the keyboard back.
void Monkey::closePopup() const
{
    QWidget *popup = QApplication::activePopupWidget();
    const bool isNameList = popup && popup->inherits("QListView");
    if (!isNameList && !m_steps.last().endsWith("moreButton"))
        return;
    if (popup)
        popup->close();
    m_player.activate();
}

void Monkey::pressKey()
{
    constexpr std::array keys{Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,      Qt::Key_Down,
                              Qt::Key_Tab,    Qt::Key_Tab,    Qt::Key_Backtab, Qt::Key_Return,
                              Qt::Key_Space,  Qt::Key_Escape, Qt::Key_PageUp,  Qt::Key_PageDown,
                              Qt::Key_Return, Qt::Key_Home,   Qt::Key_End};
    const Qt::Key key = keys.at(below(keys.size()));
    const bool isHeld = below(10) == 0;
    m_steps << (isHeld ? "hold " : "press ") + QKeySequence(key).toString();
    if (isHeld)
        m_player.hold(key);
    else
        m_player.press(key);
    answerDialog({});
    closePopup();
}

void Monkey::clickButton()
{
    QList<PanelButton *> buttons = m_player.window->findChildren<PanelButton *>();
    buttons.removeIf(
        [](const QWidget *button) { return !button->isVisible() || !button->isEnabled(); });
    const QString name = buttons.at(below(buttons.size()))->objectName();
    // Most of the buttons in a game leave it or end it; without this, few games would be finished.
    const bool endsGame =
        name == "practiceButton" || name == "swapButton" || name.startsWith("opponentButton");
    if (endsGame && below(4) != 0) {
        clickCell();
        return;
    }
    click(name);
    answerDialog(name);
}

void Monkey::useMenu()
{
    // Quit has its own step, and the two About boxes would wait for an answer.
    QList<QAction *> actions =
        m_player.window->findChildren<QAction *>(QRegularExpression("^action(?!Quit|About)"));
    actions.removeIf([](const QAction *action) { return !action->isEnabled(); });
    const QString name = actions.at(below(actions.size()))->objectName();
    m_steps << "choose " + name;
    if (name == "actionPaste" && below(2) == 0) { // otherwise, whatever was copied last
        const QStringList texts{"14253",       "5 1 9",       "XO./.X./..O",
                                "XXX/OO./...", "XXX/.../...", "<b>"};
        QGuiApplication::clipboard()->setText(texts.at(below(texts.size())));
    }
    m_player.trigger(name);
    answerDialog(name);
}

void Monkey::answerDialog(const QString &name)
{
    if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget())) {
        if (auto *question = qobject_cast<QMessageBox *>(dialog); question && below(2) == 0) {
            m_steps.last() += ", Yes";
            if (name == "actionResetScore")
                m_gamesOnScores -= m_player.match->score().games();
            question->button(QMessageBox::Yes)->click();
        } else {
            dialog->reject();
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        m_player.activate();
    }
}

void Monkey::endPause()
{
    m_steps << "wait";
    const QScopedValueRollback passing(m_isTimePassing, true);
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

void Monkey::resize()
{
    const QSize size(360 + below(600), 350 + below(400));
    m_steps << QString("resize to %1x%2").arg(size.width()).arg(size.height());
    m_player.resize(size);
}

void Monkey::reopen()
{
    m_steps << "quit and start again";
    m_hasRestarted = m_player.match->game().board().isOver();
    m_wasGameVisible = false; // so the game must come back just as it was
    m_player.reopen();
    connect(&m_player.match->game(), &GameModel::restarted, this,
            [this] { m_hasRestarted = true; });
}

// The first person's badge is on the left, beside their wins.
Mark Monkey::markOnTheLeft() const
{
    return m_player.find<QWidget>("xBadge")->x() < m_player.find<QWidget>("oBadge")->x() ? Mark::X
                                                                                         : Mark::O;
}

void Monkey::countFinishedGame()
{
    const GameModel &game = m_player.match->game();
    if (!game.board().isOver() || Board::fromMoves(m_movesBefore)->isOver())
        return;
    ++m_gamesFinished;
    ++m_gamesOnScores;
    Score score = m_scoreBefore;
    if (!game.board().winner())
        ++score.draws;
    else
        ++(game.board().winner() == markOnTheLeft() ? score.wins : score.losses);
    if (score != m_player.match->score() && m_namesBefore == m_player.match->lineup().names)
        m_broken = "a point goes to whoever won";
}

qint64 Monkey::gamesThatCount() const
{
    const SaveData &data = m_player.storage->data();
    qint64 games = data.games.size();
    for (const ScoreReset &reset : data.resets)
        games -= reset.games.size();
    return games;
}

QString Monkey::brokenRule() const
{
    const GameModel &live = m_player.match->game();
    const bool hasBoard = m_player.boardView()->isVisible();
    const GameModel &shown = hasBoard ? *m_player.boardView()->model() : live;
    const bool isGameVisible = m_player.screen() == "PlayScreen";
    if (!m_broken.isEmpty())
        return m_broken;
    const bool takesAnyBoard =
        m_player.screen() == "SetUpScreen" || m_player.screen() == "HowItWorksScreen";
    if (!Board::fromMoves(live.moves()) || (whyImpossible(shown.board()) && !takesAnyBoard))
        return "the position is legal";
    if (hasBoard && m_player.board() != textOf(shown.board()))
        return "the buttons show the model's board";

    const bool hasMoved = live.moves() != m_movesBefore && !m_hasRestarted;
    if (hasMoved && Board::fromMoves(m_movesBefore)->isOver())
        return "a finished game is frozen";
    if (hasMoved && !m_wasGameVisible && !isGameVisible)
        return "a hidden game stands still";
    if (hasMoved && m_steps.last().startsWith("quit"))
        return "quitting loses nothing";
    if (hasMoved && isGameVisible && m_wasGameVisible && !m_player.label("coachLabel").isEmpty())
        return "nothing of the coach outlives its position";
    if (m_steps.last() == "wait" && isGameVisible && live.isComputersTurn())
        return "the computer moves when its pause is over";

    if (m_wasNaming && m_steps.last().startsWith("type") && live.moves() != m_movesBefore)
        return "typing a name plays no move";

    return brokenRuleOfWindow();
}

QString Monkey::brokenRuleOfWindow() const
{
    // Each count, in either language and whatever digits the names have.
    static const QRegularExpression counts(R"((\d+)\D? · .*?(\d+)\D?\n\D*(\d+)$)");
    const auto [wins, losses, draws] = m_player.match->score();
    const QString label =
        counts.match(m_player.label("scoreLabel")).capturedTexts().mid(1).join(' ');
    const bool isLabelWrong = m_player.boardView()->isVisible()
                              && label != QString("%1 %2 %3").arg(wins).arg(losses).arg(draws);
    if (gamesThatCount() != m_gamesOnScores || isLabelWrong)
        return "the scores add up to the games finished";

    const QWidget *focus = QApplication::focusWidget();
    if (!focus || !focus->isVisible() || !focus->isEnabled()
        || !(focus->inherits("QAbstractButton") || focus->inherits("QLineEdit")
             || focus->inherits("QAbstractScrollArea")))
        return "the focus is somewhere useful";
    return {};
}
