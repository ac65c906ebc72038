#include "view/widgets/movestrip.h"

#include "view/style/letters.h"
#include "view/text/names.h"
#include "view/widgets/panelbutton.h"
#include "view/widgets/stepkey.h"

MoveStrip::MoveStrip(QWidget *parent)
    : QWidget(parent)
{
    m_previous = addButton(QStringLiteral("previousButton"));
    m_previous->setText(QStringLiteral("←"));
    for (int index = 0; index < 9; ++index) {
        m_moves << addButton(QStringLiteral("move%1").arg(index + 1));
        m_moves.last()->setFocusPolicy(Qt::NoFocus); // the keys reach every move
        connect(m_moves.last(), &QPushButton::clicked, this, [this, index] { emit chosen(index); });
    }
    m_next = addButton(QStringLiteral("nextButton"));
    m_next->setText(QStringLiteral("→"));
    setFocusProxy(m_next);

    const auto back = [this] { emit chosen(m_current - 1); };
    const auto forward = [this] { emit chosen(m_current + 1); };
    connect(m_previous, &QPushButton::clicked, this, back);
    connect(m_next, &QPushButton::clicked, this, forward);
    // These work wherever the focus is. With Shift, the arrows still move around the board.
    new StepKey(Qt::Key_Left, this, back);
    new StepKey(Qt::Key_Right, this, forward);
    new StepKey(Qt::Key_PageUp, this, back);
    new StepKey(Qt::Key_PageDown, this, forward);
    new StepKey(Qt::Key_Home, this, [this] { emit chosen(0); });
    new StepKey(Qt::Key_End, this, [this] { emit chosen(m_count - 1); });
}

PanelButton *MoveStrip::addButton(const QString &name)
{
    auto *button = new PanelButton(this);
    button->setObjectName(name);
    button->setRepeating(true);
    return button;
}

void MoveStrip::setMoves(const std::vector<Verdict> &verdicts, int current)
{
    m_count = static_cast<int>(verdicts.size());
    m_current = current;
    m_previous->setAccessibleName(tr("Previous move"));
    m_next->setAccessibleName(tr("Next move"));

    for (int index = 0; index < m_moves.size(); ++index)
        m_moves[index]->offer(index < m_count);
    for (int index = 0; index < m_count; ++index) {
        const Verdict &verdict = verdicts[index];
        QString text = Names::mark(verdict.player);
        QString name = tr("Move %1, by %2");
        if (verdict.isMistake()) {
            text += u'?';
            name = tr("Move %1, by %2: a mistake");
        } else if (verdict.kind == Verdict::WinsLate) {
            text += u'*';
            name = tr("Move %1, by %2: a slower win");
        }
        PanelButton *button = m_moves[index];
        button->setAccessibleName(name.arg(index + 1).arg(Names::mark(verdict.player)));
        button->setText(text);
        button->setToolTip(button->accessibleName());
        button->setPrimary(index == current);
    }
    arrange();
}

void MoveStrip::resizeEvent(QResizeEvent *)
{
    arrange();
}

// Always from left to right, so that the arrow keys and the buttons agree.
void MoveStrip::arrange()
{
    const QList<PanelButton *> row = QList{m_previous} + m_moves.first(m_count) + QList{m_next};
    const int side = std::min<int>(controlHeight(this), width() / row.size());
    QRect place((width() - side * row.size()) / 2, 0, side, height());
    for (PanelButton *button : row) {
        button->setGeometry(place);
        place.translate(side, 0);
    }
}
