#include "view/screens/play/opponentrow.h"

#include "model/storage/keys.h"
#include "view/screens/play/opponentbutton.h"
#include "view/style/painting.h"

#include <QKeyEvent>
#include <QPainter>

OpponentRow::OpponentRow(QWidget *parent)
    : QWidget(parent)
{
    for (const Opponent opponent : allOpponents) {
        auto *button = new OpponentButton(opponent, this);
        button->setObjectName(QStringLiteral("opponentButton_") + keyFor(opponentKeys, opponent));
        connect(button, &QPushButton::clicked, this, [this, opponent] { emit chosen(opponent); });
        m_buttons.append(button);
    }
}

void OpponentRow::setChoice(Opponent opponent, const Stars &stars)
{
    const bool hasFocusInside = isAncestorOf(window()->focusWidget());
    for (OpponentButton *button : std::as_const(m_buttons)) {
        const bool isChosen = button->opponent() == opponent;
        button->setState(isChosen, stars.contains(button->opponent()));
        if (isChosen && !hasFocusInside)
            makeTabStop(button);
    }
}

QRect OpponentRow::starRectOf(Opponent level) const
{
    const OpponentButton *button = m_buttons.at(static_cast<int>(level));
    return button->starRect().translated(button->mapTo(window(), QPoint()));
}

void OpponentRow::makeTabStop(const OpponentButton *stop)
{
    for (OpponentButton *button : std::as_const(m_buttons))
        button->setFocusPolicy(button == stop ? Qt::TabFocus : Qt::NoFocus);
}

void OpponentRow::keyPressEvent(QKeyEvent *event)
{
    const qsizetype now = m_buttons.indexOf(focusWidget());
    const qsizetype last = m_buttons.size() - 1;
    const QMap<int, qsizetype> targets{{Qt::Key_Left, now - 1}, {Qt::Key_Right, now + 1},
                                       {Qt::Key_Up, now - 1},   {Qt::Key_Down, now + 1},
                                       {Qt::Key_Home, 0},       {Qt::Key_End, last}};
    if (!targets.contains(event->key())) {
        event->ignore();
        return;
    }
    OpponentButton *target = m_buttons.at(std::clamp<qsizetype>(targets[event->key()], 0, last));
    makeTabStop(target);
    target->setFocus();
}

// The friend's button is set apart. Like the board, the row is never mirrored.
void OpponentRow::resizeEvent(QResizeEvent *)
{
    const int gap = ems(this, 0.6);
    const int each = (width() - gap) / static_cast<int>(m_buttons.size());
    int left = width() - each * static_cast<int>(m_buttons.size() - 1);
    m_buttons.first()->setGeometry(0, 0, each, height());
    for (OpponentButton *button : m_buttons.sliced(1)) {
        button->setGeometry(left, 0, each, height());
        left += each;
    }
}

void OpponentRow::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintCard(painter, m_buttons.first()->geometry(), *this);
    paintCard(painter, m_buttons.at(1)->geometry() | m_buttons.last()->geometry(), *this);
}
