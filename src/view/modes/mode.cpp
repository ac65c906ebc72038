#include "view/modes/mode.h"

#include <QAbstractButton>
#include <QEvent>

void Mode::setGame(GameModel &game)
{
    m_game = &game;
    connect(&game, &GameModel::changed, this, [this] {
        m_hint.reset();
        present();
    });
}

void Mode::present(Speech speech)
{
    updatePanel();
    emit changed(speech);
}

void Mode::bind(QAbstractButton *button, Command command)
{
    connect(button, &QAbstractButton::clicked, this, [this, command] { emit commanded(command); });
}

void Mode::undo()
{
    game().undo();
}

bool Mode::canHint() const
{
    return !game().board().isOver() && !game().isComputersTurn();
}

void Mode::hint()
{
    m_hint = hintFor(game().board());
    emit pointedAt(m_hint->move);
    present(Speech::Coach);
}

void Mode::addHint(Scene &scene, const Sentences &say) const
{
    if (!m_hint)
        return;
    scene.coach = say.hint(*m_hint);
    scene.sketch = sketchOfHint(*m_hint);
}

void Mode::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        retranslate();
        present();
    }
    QWidget::changeEvent(event);
}
