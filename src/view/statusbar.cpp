#include "view/statusbar.h"

#include "view/style/painting.h"

#include <QEvent>
#include <QLabel>

StatusBar::StatusBar(QWidget *parent)
    : QStatusBar(parent)
    , m_status(new QLabel(this))
    , m_detail(new QLabel(this))
{
    m_status->setObjectName("statusLabel");
    m_status->setTextFormat(Qt::PlainText); // it can hold a player's name
    m_detail->setObjectName("detailLabel");
    // Permanent, because pointing at a menu wipes a status bar's message and hides other widgets.
    addPermanentWidget(m_status, 1);
    addPermanentWidget(m_detail);
}

// 1. After a move, the model emits turnChanged or finished. Each calls one function below.
void StatusBar::setModel(const GameModel *model)
{
    if (m_model)
        m_model->disconnect(this); // stop listening to the old model
    m_model = model;
    connect(model, &GameModel::turnChanged, this, &StatusBar::showTurn);
    connect(model, &GameModel::finished, this, &StatusBar::showOutcome);
    connect(model, &GameModel::resumed, this, &StatusBar::refresh);
    refresh();
}

// 2. The game goes on. The text, such as "Player O's turn", is in m_texts; see statusbar.h.
void StatusBar::showTurn(Mark mark)
{
    const QString status = mark == Mark::X ? m_texts.turnOfX : m_texts.turnOfO;
    display(status, GameText::moveNumber(m_model->board()));
}

// 3. Or the game is over.
void StatusBar::showOutcome(Outcome outcome)
{
    QString status = GameText::draw();
    if (outcome == Outcome::XWins)
        status = m_texts.winOfX;
    else if (outcome == Outcome::OWins)
        status = m_texts.winOfO;
    display(status, GameText::winningLines(m_model->board()));
}

// 4. The text goes into the label.
void StatusBar::display(const QString &status, const QString &detail)
{
    const bool isFixed = !m_texts.fixed.isEmpty();
    const QString text = isFixed ? m_texts.fixed : status;
    m_detail->setText(isFixed || !m_texts.showsDetail ? QString() : detail);

    // In a small window, a long name first hides the detail, and is then shortened with "…".
    m_status->setText(fontMetrics().elidedText(text, Qt::ElideMiddle, width() - ems(this, 2.6)));
    const int widthOfBoth = fontMetrics().horizontalAdvance(m_status->text() + m_detail->text());
    m_detail->setVisible(widthOfBoth + ems(this, 3) < width());
}

// That is the whole path of a move. The rest of this file is for other cases, and layout.

// Shows the current status without waiting for a move.
void StatusBar::refresh()
{
    if (!m_model)
        display({}, {});
    else if (m_model->board().isOver())
        showOutcome(m_model->board().outcome());
    else
        showTurn(m_model->board().turn());
}

void StatusBar::setTexts(const Texts &texts)
{
    if (texts == m_texts)
        return;
    m_texts = texts;
    refresh();
}

bool StatusBar::event(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::Resize)
        refresh();
    if (event->type() == QEvent::FontChange) {
        setContentsMargins(ems(this, 0.6), 0, ems(this, 0.6), 0);
        // A line of Korean can be taller than a line of English, and that must not move the board.
        setFixedHeight(ems(this, 1.5) + 6);
    }
    return QStatusBar::event(event);
}
