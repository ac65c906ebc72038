#include "view/matchmenu.h"

#include "model/match.h"
#include "model/storage/keys.h"
#include "view/text/names.h"
#include "view/widgets/playerstrip.h"
#include "view/widgets/question.h"

#include <QActionGroup>
#include <QMenu>

namespace {

void addChoices(QMenu *menu, const QString &prefix, const auto &keys, const auto &choose)
{
    auto *group = new QActionGroup(menu);
    for (const auto &key : keys) {
        QAction *action = group->addAction(QString());
        action->setObjectName(prefix + key.word.toString());
        action->setData(static_cast<int>(key.value));
        action->setCheckable(true);
        menu->addAction(action);
        QObject::connect(action, &QAction::triggered, menu,
                         [choose, value = key.value] { choose(value); });
    }
}

template <typename Value>
void showChoice(QMenu *menu, QString (*nameOf)(Value), Value chosen, bool isEnabled)
{
    menu->setEnabled(isEnabled);
    const QList<QAction *> actions = menu->actions();
    for (QAction *action : actions) {
        const auto value = static_cast<Value>(action->data().toInt());
        action->setText(nameOf(value));
        action->setChecked(value == chosen);
        action->setEnabled(isEnabled);
    }
}

} // namespace

MatchMenu::MatchMenu(Match &match, const Items &items, PlayerStrip &strip)
    : QObject(&strip)
    , m_match(match)
    , m_items(items)
{
    addChoices(items.opponents, QStringLiteral("actionOpponent_"), opponentKeys,
               [&match](Opponent opponent) { match.choose(opponent, match.side()); });
    addChoices(items.sides, QStringLiteral("actionSide_"), sideKeys,
               [&match](Side side) { match.choose(match.opponent(), side); });
    connect(items.swapMarks, &QAction::triggered, &match, &Match::setSwapsMarks);
    connect(items.nameX, &QAction::triggered, this, [&strip] { strip.askForName(Mark::X); });
    connect(items.nameO, &QAction::triggered, this, [&strip] { strip.askForName(Mark::O); });
    connect(items.resetScore, &QAction::triggered, this,
            [this, &strip] { askToResetScore(&strip); });
}

void MatchMenu::refresh(bool isGameInSight, bool isScoreInSight)
{
    const std::optional<Mark> computer = m_match.lineup().computer;
    showChoice(m_items.opponents, Names::opponent, m_match.opponent(), isGameInSight);
    showChoice(m_items.sides, Names::side, m_match.side(), isGameInSight && computer);
    m_items.swapMarks->setChecked(m_match.swapsMarks());
    m_items.swapMarks->setEnabled(isGameInSight && !computer);
    m_items.nameX->setEnabled(isGameInSight && computer != Mark::X);
    m_items.nameO->setEnabled(isGameInSight && computer != Mark::O);
    m_items.resetScore->setEnabled(isScoreInSight && !m_match.score().isEmpty());
}

void MatchMenu::askToResetScore(QWidget *window)
{
    const QString question = tr("Reset the score for “%1”? It cannot be brought back.")
                                 .arg(Names::opponent(m_match.opponent()));
    askFirst(window, tr("Reset Score"), question, [this] { m_match.resetScore(); });
}
