#include "view/widgets/movestrip.h"

#include "view/text/names.h"
#include "view/widgets/panelbutton.h"
#include "view/widgets/repeatguard.h"

#include <QHBoxLayout>
#include <QShortcut>

void MoveStrip::setMoves(const std::vector<Verdict> &verdicts, int current)
{
    if (!m_next) // most runs have no review, so start-up does not pay for one
        createButtons();
    m_count = static_cast<int>(verdicts.size());
    m_current = current;
    m_previous->setAccessibleName(tr("Previous move"));
    m_next->setAccessibleName(tr("Next move"));

    for (int index = 0; index < m_moves.size(); ++index)
        m_moves[index]->setVisible(index < m_count);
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
        button->setText(text);
        button->setAccessibleName(name.arg(index + 1).arg(Names::mark(verdict.player)));
        button->setToolTip(button->accessibleName());
        button->setPrimary(index == current);
    }
}

void MoveStrip::createButtons()
{
    setLayoutDirection(Qt::LeftToRight); // so that the arrow keys and the buttons agree
    setLayout(new QHBoxLayout);
    layout()->setContentsMargins({});
    layout()->setSpacing(0);

    m_previous = addButton(QStringLiteral("previousButton"));
    m_previous->setText(QStringLiteral("←"));
    for (int index = 0; index < 9; ++index) {
        m_moves << addButton(QStringLiteral("move%1").arg(index + 1));
        m_moves.last()->setFocusPolicy(Qt::NoFocus); // the keys reach every move
        connect(m_moves.last(), &QPushButton::clicked, this, [this, index] { choose(index); });
    }
    m_next = addButton(QStringLiteral("nextButton"));
    m_next->setText(QStringLiteral("→"));
    setFocusProxy(m_next);

    const auto back = [this] { choose(m_current - 1); };
    const auto forward = [this] { choose(m_current + 1); };
    connect(m_previous, &QPushButton::clicked, this, back);
    connect(m_next, &QPushButton::clicked, this, forward);
    // The arrows step only from here, since on the board they are for exploring it.
    new QShortcut(Qt::Key_Left, this, this, back, Qt::WidgetWithChildrenShortcut);
    new QShortcut(Qt::Key_Right, this, this, forward, Qt::WidgetWithChildrenShortcut);
    new QShortcut(Qt::Key_PageUp, this, this, back);
    new QShortcut(Qt::Key_PageDown, this, this, forward);
    new QShortcut(Qt::Key_Home, this, this, [this] { choose(0); });
    new QShortcut(Qt::Key_End, this, this, [this] { choose(m_count - 1); });
}

PanelButton *MoveStrip::addButton(const QString &name)
{
    auto *button = new PanelButton(this);
    button->setObjectName(name);
    button->setFixedSize(30, 30); // eleven of them fit the narrowest window
    RepeatGuard::allowDoubleClicks(button);
    layout()->addWidget(button);
    return button;
}

void MoveStrip::choose(int index)
{
    emit chosen(std::clamp(index, 0, m_count - 1));
}
