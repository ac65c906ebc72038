#include "view/screens/screen.h"

#include "view/screens/screenstack.h"
#include "view/widgets/buttonrow.h"
#include "view/widgets/panelbutton.h"

#include <QEvent>

namespace {

// Whose move the coach is speaking of, if it is showing a line of play.
std::optional<Mark> playerOfStep(const CoachMessage &message)
{
    for (const auto &[cell, ghost] : message.overlay.ghosts) {
        if (message.step > 0 && ghost.step == message.step)
            return ghost.mark;
    }
    return std::nullopt;
}

} // namespace

Screen::Screen(const Context &context)
    : m_context(context)
    , m_buttons(new ButtonRow(this))
    , m_backButton(new PanelButton(this))
{
    m_backButton->setObjectName("backButton");
    m_backButton->setPicture(Icon::Back);
    m_buttons->setFirst(m_backButton);
    connect(m_backButton, &QPushButton::clicked, this, &Screen::wantsToGoBack);
    setGame(m_ownGame);
}

void Screen::setGame(GameModel &game)
{
    m_game = &game;
    connect(&game, &GameModel::changed, this, &Screen::onGameChanged);
    connect(&game, &GameModel::finished, this, &Screen::celebrateOutcome);
}

void Screen::celebrateOutcome()
{
    emit celebrated(scene().result.kind);
}

void Screen::open(Screen *next) const
{
    m_context.modes.open(next);
}

void Screen::handOver(Screen *next) const
{
    m_context.modes.replaceTop(next);
}

void Screen::onGameChanged()
{
    m_coach.forget(); // what it said was about another position
    present();
}

void Screen::releaseFocus()
{
    if (QWidget *focused = window()->focusWidget())
        focused->clearFocus();
}

void Screen::present(Narration narration)
{
    if (m_backButton)
        m_backButton->setText(tr("Back"));
    updatePanel();
    emit changed(narration);
}

CoachText Screen::coachText() const
{
    return CoachText(numberingOf(m_context.settings), PlayerText(lineup()), citesLadder());
}

Scene Screen::scene() const
{
    const CoachText coachText = this->coachText();
    Scene scene = plainScene(coachText);
    scene.players = PlayerText(lineup());
    scene.score = model().match.score();
    const bool hasOwnVerdict = scene.isTask || !scene.caption.isEmpty();
    if (scene.result.kind == Result::None && !hasOwnVerdict)
        scene.result = resultOfGame();
    scene.coach = m_coach.message(game(), coachText).value_or(scene.coach);
    if (scene.coach.stepCount > 1)
        scene.progress = tr("Step %1 of %2").arg(scene.coach.step).arg(scene.coach.stepCount);
    // In a game that takes moves, the light stays on the player whose turn it really is.
    if (scene.board == BoardMode::ReadOnly && playerOfStep(scene.coach))
        scene.subject = playerOfStep(scene.coach);
    return scene;
}

Result Screen::resultOfGame() const
{
    const Board board = game().board();
    if (!board.isOver())
        return {};
    const QString coachText = PlayerText(lineup()).result(board);
    const std::optional<Mark> winner = board.winner();
    if (!winner)
        return {Result::Draw, coachText};
    Avatar avatar = avatarOf(*winner, lineup());
    avatar.mood = Mood::Glad;
    return {winner == game().computer() ? Result::Loss : Result::Win, coachText, avatar};
}

Lineup Screen::lineup() const
{
    const std::optional<Mark> computer = game().computer();
    return {.computer = computer, .first = computer ? other(*computer) : Mark::X};
}

void Screen::setActive(bool isActive)
{
    m_isActive = isActive;
    setPaused(!isActive);
}

void Screen::begin()
{
    present(page() ? Narration::StatusAndCoach : Narration::Everything);
}

bool Screen::canHint() const
{
    const Board board = game().board();
    return !board.isOver() && !whyImpossible(board) && !game().isComputersTurn();
}

void Screen::hint()
{
    recordHelpUsed();
    if (!m_coach.isExplaining(Coach::Hint))
        emit pointedAt(hintFor(game().board()).move);
    explain(Coach::Hint);
}

void Screen::explain(Coach::Topic topic)
{
    m_coach.ask(topic, game(), coachText());
    present(Narration::Coach);
}

void Screen::addButton(PanelButton *button, Icon icon)
{
    button->setPicture(icon);
    m_buttons->addOther(button);
}

void Screen::addUndoButton(PanelButton *button)
{
    addButton(button, Icon::Undo);
    button->setAcceptsDoubleClick(true);
    connect(button, &QPushButton::clicked, this, &Screen::undo);
}

void Screen::addHintButton(PanelButton *button)
{
    addButton(button, Icon::Bulb);
    button->setAcceptsDoubleClick(true);
    connect(button, &QPushButton::clicked, this, &Screen::hint);
}

void Screen::addCoachButton(PanelButton *button, Coach::Topic topic)
{
    addButton(button, topic == Coach::WhatGoesWrong ? Icon::Warning : Icon::Bulb);
    button->setAcceptsDoubleClick(true);
    connect(button, &QPushButton::clicked, this, [this, topic] { explain(topic); });
}

void Screen::setPrimaryButton(PanelButton *button, Icon icon)
{
    button->setPicture(icon);
    button->setPrimary(true);
    m_buttons->addPrimary(button);
    // Tab follows the order in which widgets join their parent. Back has Esc, so it comes last.
    m_backButton->setParent(nullptr);
    m_backButton->setParent(this);
    m_buttons->setFirst(m_backButton);
    m_backButton->show();
}

void Screen::setNextButton(PanelButton *button)
{
    setPrimaryButton(button, Icon::Next);
    setFocusProxy(button);
    connect(button, &QPushButton::clicked, this, &Screen::advance);
}

void Screen::replaceBackButton(PanelButton *button, Icon icon)
{
    delete std::exchange(m_backButton, nullptr);
    button->setPicture(icon);
    m_buttons->setFirst(button);
}

void Screen::nameCoachButton(PanelButton *button, Coach::Topic topic, const QString &name) const
{
    button->setTextWithoutShrinking(m_coach.hasMoreOn(topic, game(), coachText()) ? tr("Next step")
                                                                                  : name);
}

void Screen::offerWhatGoesWrong(PanelButton *button, bool isMistake) const
{
    nameCoachButton(button, Coach::WhatGoesWrong, tr("What goes wrong"));
    const bool isLost =
        isMistake && judge(game().boardBeforeLastMove(), game().moves().back()).isNowLost();
    button->setAvailable(isLost);
}

void Screen::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        retranslate();
        present();
    }
    QWidget::changeEvent(event);
}
