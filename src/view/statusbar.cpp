#include "view/statusbar.h"

#include "model/gamemodel.h"
#include "view/style/painting.h"

#include <QEvent>
#include <QLabel>

StatusBar::StatusBar(QWidget *parent)
    : QStatusBar(parent)
    , m_status(new QLabel(this))
    , m_detail(new QLabel(this))
{
    m_status->setObjectName("statusLabel");
    m_status->setTextFormat(Qt::PlainText); // it can hold a name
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

void StatusBar::setWording(const PlayerText &players, const QString &caption)
{
    if (players.lineup() == m_players.lineup() && caption == m_caption)
        return;
    m_players = players;
    m_caption = caption;
    refresh();
}

void StatusBar::showTurn(Mark mark)
{
    display(m_players.turn(mark),
            m_caption.isEmpty() ? PlayerText::moveNumber(m_model->board()) : QString());
}

void StatusBar::showOutcome()
{
    display(m_players.outcome(m_model->board()),
            m_caption.isEmpty() ? PlayerText::winningLines(m_model->board()) : QString());
}

void StatusBar::display(const QString &status, const QString &detail)
{
    // The longest names do not fit a small window, and lose their middle.
    const QString text = m_caption.isEmpty() ? status : m_caption;
    m_status->setText(fontMetrics().elidedText(text, Qt::ElideMiddle, width() - ems(this, 2.6)));
    m_detail->setText(detail);
    // The detail gives way to a long name.
    m_detail->setVisible(fontMetrics().horizontalAdvance(m_status->text() + detail) + ems(this, 3)
                         < width());
}

void StatusBar::refresh()
{
    if (const Board board = m_model->board(); board.isOver())
        showOutcome();
    else
        showTurn(board.turn());
}

bool StatusBar::event(QEvent *event)
{
    if ((event->type() == QEvent::LanguageChange || event->type() == QEvent::Resize) && m_model)
        refresh();
    if (event->type() == QEvent::FontChange) {
        setContentsMargins(ems(this, 0.6), 0, ems(this, 0.6), 0);
        // A line of Korean can be taller than a line of English, and that must not move the board.
        setFixedHeight(ems(this, 1.5) + 6);
    }
    return QStatusBar::event(event);
}
