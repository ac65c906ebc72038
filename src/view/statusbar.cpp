#include "view/statusbar.h"

#include "view/style/letters.h"
#include "view/text/status.h"

#include <QEvent>
#include <QLabel>

StatusBar::StatusBar(QWidget *parent)
    : QStatusBar(parent)
    , m_status(new QLabel(this))
    , m_detail(new QLabel(this))
{
    m_status->setObjectName("statusLabel");
    m_detail->setObjectName("detailLabel");
    // Permanent, because pointing at a menu wipes a status bar's message and hides other widgets.
    addPermanentWidget(m_status, 1);
    addPermanentWidget(m_detail);
}

void StatusBar::setModel(const GameModel *model)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    connect(model, &GameModel::turnChanged, this, &StatusBar::showTurn);
    connect(model, &GameModel::finished, this, &StatusBar::showOutcome);
    connect(model, &GameModel::resumed, this, &StatusBar::refresh);
    refresh();
}

void StatusBar::setCaption(const QString &caption)
{
    if (std::exchange(m_caption, caption) != caption)
        refresh();
}

void StatusBar::showTurn(Mark mark)
{
    m_status->setText(m_caption.isEmpty() ? Status::turn(*m_model, mark) : m_caption);
    m_detail->setText(m_caption.isEmpty() ? Status::moveNumber(m_model->board()) : QString());
}

void StatusBar::showOutcome()
{
    m_status->setText(m_caption.isEmpty() ? Status::outcome(*m_model) : m_caption);
    m_detail->setText(Status::winningLines(m_model->board()));
}

void StatusBar::refresh()
{
    if (const Board board = m_model->board(); board.isOver())
        showOutcome();
    else
        showTurn(board.turn());
}

void StatusBar::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange && m_model)
        refresh();
    if (event->type() == QEvent::FontChange) {
        setContentsMargins(ems(this, 0.6), 0, ems(this, 0.6), 0);
        // A line of Korean can be taller than a line of English, and that must not move the board.
        setFixedHeight(ems(this, 1.5) + 6);
    }
    QStatusBar::changeEvent(event);
}
