#include "view/modes/mode.h"

#include "view/modes/modestack.h"
#include "view/widgets/buttonrow.h"
#include "view/widgets/panelbutton.h"

#include <QEvent>

namespace {

// Whose move the coach is speaking of, if it is showing a line of play.
std::optional<Mark> playerOfStep(const Idea &idea)
{
    for (const auto &[cell, ghost] : idea.sketch.ghosts) {
        if (idea.step > 0 && ghost.step == idea.step)
            return ghost.mark;
    }
    return std::nullopt;
}

} // namespace

Mode::Mode(const Context &context)
    : m_context(context)
    , m_buttons(new ButtonRow(this))
    , m_backButton(new PanelButton(this))
{
    m_backButton->setObjectName("backButton");
    m_backButton->setPicture(Icon::Back);
    m_buttons->setFirst(m_backButton);
    connect(m_backButton, &QPushButton::clicked, this, &Mode::wantsToGoBack);
    setGame(m_ownGame);
}

void Mode::setGame(GameModel &game)
{
    m_game = &game;
    connect(&game, &GameModel::changed, this, &Mode::followGame);
    connect(&game, &GameModel::finished, this, &Mode::celebrateOutcome);
}

void Mode::celebrateOutcome()
{
    emit celebrated(scene().result.kind);
}

void Mode::open(Mode *next) const
{
    m_context.modes.open(next);
}

void Mode::handOver(Mode *next) const
{
    m_context.modes.replaceTop(next);
}

void Mode::followGame()
{
    m_coach.forget(); // what it said was about another position
    present();
}

void Mode::releaseFocus()
{
    if (QWidget *focused = window()->focusWidget())
        focused->clearFocus();
}

void Mode::present(Narration narration)
{
    if (m_backButton)
        m_backButton->setText(tr("Back"));
    updatePanel();
    emit changed(narration);
}

CoachWords Mode::coachWords() const
{
    return CoachWords(numberingOf(m_context.settings), PlayerWords(lineup()), citesLadder());
}

Scene Mode::scene() const
{
    const CoachWords words = coachWords();
    Scene scene = plainScene(words);
    scene.players = PlayerWords(lineup());
    scene.score = model().match.score();
    const bool hasOwnVerdict = scene.isTask || !scene.caption.isEmpty();
    if (scene.result.kind == Result::None && !hasOwnVerdict)
        scene.result = resultOfGame();
    scene.coach = m_coach.idea(game(), words).value_or(scene.coach);
    if (scene.coach.stepCount > 1)
        scene.progress = tr("Step %1 of %2").arg(scene.coach.step).arg(scene.coach.stepCount);
    // In a game that takes moves, the light stays on the player whose turn it really is.
    if (scene.board == BoardMode::ReadOnly && playerOfStep(scene.coach))
        scene.subject = playerOfStep(scene.coach);
    return scene;
}

Result Mode::resultOfGame() const
{
    const Board board = game().board();
    if (!board.isOver())
        return {};
    const QString words = PlayerWords(lineup()).result(board);
    const std::optional<Mark> winner = board.winner();
    if (!winner)
        return {Result::Draw, words};
    Portrait portrait = portraitOf(*winner, lineup());
    portrait.mood = Mood::Glad;
    return {winner == game().computer() ? Result::Loss : Result::Win, words, portrait};
}

Lineup Mode::lineup() const
{
    const std::optional<Mark> computer = game().computer();
    return {.computer = computer, .first = computer ? other(*computer) : Mark::X};
}

void Mode::setInSight(bool isInSight)
{
    m_isInSight = isInSight;
    setOnHold(!isInSight);
}

void Mode::begin()
{
    present(page() ? Narration::StatusAndCoach : Narration::Everything);
}

bool Mode::canHint() const
{
    const Board board = game().board();
    return !board.isOver() && !whyImpossible(board) && !game().isComputersTurn();
}

void Mode::hint()
{
    noteHelp();
    if (!m_coach.isExplaining(Coach::Hint))
        emit pointedAt(hintFor(game().board()).move);
    explain(Coach::Hint);
}

void Mode::explain(Coach::Topic topic)
{
    m_coach.ask(topic, game(), coachWords());
    present(Narration::Coach);
}

void Mode::addButton(PanelButton *button, Icon icon)
{
    button->setPicture(icon);
    m_buttons->addOther(button);
}

void Mode::addUndoButton(PanelButton *button)
{
    addButton(button, Icon::Undo);
    button->setCountsEveryClick(true);
    connect(button, &QPushButton::clicked, this, &Mode::undo);
}

void Mode::addHintButton(PanelButton *button)
{
    addButton(button, Icon::Bulb);
    button->setCountsEveryClick(true);
    connect(button, &QPushButton::clicked, this, &Mode::hint);
}

void Mode::addCoachButton(PanelButton *button, Coach::Topic topic)
{
    addButton(button, topic == Coach::WhatGoesWrong ? Icon::Warning : Icon::Bulb);
    button->setCountsEveryClick(true);
    connect(button, &QPushButton::clicked, this, [this, topic] { explain(topic); });
}

void Mode::setWayOn(PanelButton *button, Icon icon)
{
    button->setPicture(icon);
    button->setPrimary(true);
    m_buttons->addWayOn(button);
    // Tab follows the order in which widgets join their parent. Back has Esc, so it comes last.
    m_backButton->setParent(nullptr);
    m_backButton->setParent(this);
    m_buttons->setFirst(m_backButton);
    m_backButton->show();
}

void Mode::setGoOnButton(PanelButton *button)
{
    setWayOn(button, Icon::Next);
    setFocusProxy(button);
    connect(button, &QPushButton::clicked, this, &Mode::goOn);
}

void Mode::replaceBackButton(PanelButton *button, Icon icon)
{
    delete std::exchange(m_backButton, nullptr);
    button->setPicture(icon);
    m_buttons->setFirst(button);
}

void Mode::nameCoachButton(PanelButton *button, Coach::Topic topic, const QString &name) const
{
    button->setSteadyText(m_coach.hasMoreOn(topic, game(), coachWords()) ? tr("Next step") : name);
}

void Mode::offerWhatGoesWrong(PanelButton *button, bool isMistake) const
{
    nameCoachButton(button, Coach::WhatGoesWrong, tr("What goes wrong"));
    const bool isLost =
        isMistake && judge(game().boardBeforeLastMove(), game().moves().back()).isNowLost();
    button->offer(isLost);
}

void Mode::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        retranslate();
        present();
    }
    QWidget::changeEvent(event);
}
