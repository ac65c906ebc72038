#include "view/statusdisplay.h"

#include "model/gamemodel.h"
#include "ui_mainwindow.h"
#include "view/text/names.h"

StatusDisplay::StatusDisplay(Ui::MainWindow &ui)
    : m_ui(ui)
    , m_statusLabel(new QLabel(ui.statusBar))
    , m_detailLabel(new QLabel(ui.statusBar))
{
    m_statusLabel->setObjectName(QStringLiteral("statusLabel"));
    m_detailLabel->setObjectName(QStringLiteral("detailLabel"));
    // Permanent, because pointing at a menu wipes a status bar's message and hides other widgets.
    ui.statusBar->addPermanentWidget(m_statusLabel, 1);
    ui.statusBar->addPermanentWidget(m_detailLabel);
    ui.statusBar->setContentsMargins(8, 0, 8, 0);
    // A line of Korean can be taller than a line of English, and that must not move the board.
    ui.statusBar->setFixedHeight(ui.statusBar->fontMetrics().height() + 12);
}

void StatusDisplay::setModel(const GameModel *model)
{
    m_model = model;
    setCaption({});
}

void StatusDisplay::setCaption(const QString &caption)
{
    m_caption = caption;
    refresh();
}

void StatusDisplay::refresh()
{
    m_statusLabel->setText(status());
    m_detailLabel->setText(detail());

    const Board board = m_model->board();
    if (board.isOver() && m_caption.isEmpty())
        m_ui.messages->underlay(MessageArea::Result, [text = sentence()] { return text; });
    else
        m_ui.messages->clear(MessageArea::Result);

    std::optional<Mark> lit = board.isOver() ? board.winner() : board.turn();
    if (!m_caption.isEmpty()) // the coach is speaking of the last move, not the next
        lit = m_model->lastMove() ? board.at(*m_model->lastMove()) : std::nullopt;
    for (const Mark mark : {Mark::X, Mark::O}) {
        PlayerBadge *badge = mark == Mark::X ? m_ui.xBadge : m_ui.oBadge;
        badge->setPlayer(mark, playerName(mark), mark == lit);
    }
}

QString StatusDisplay::playerName(Mark mark) const
{
    if (!m_model->computer())
        return tr("Player %1").arg(Names::mark(mark));
    return mark == m_model->computer() ? tr("Computer") : tr("You");
}

QString StatusDisplay::status() const
{
    if (!m_caption.isEmpty())
        return m_caption;
    const Board board = m_model->board();
    if (board.outcome() == Outcome::Draw)
        return tr("It's a draw!");

    const std::optional<Mark> winner = board.winner();
    const Mark mark = winner.value_or(board.turn());
    const QString name = Names::mark(mark);
    if (!m_model->computer())
        return winner ? tr("Player %1 wins!").arg(name) : tr("Player %1's turn").arg(name);
    if (mark == m_model->computer())
        return winner ? tr("Computer wins!") : tr("Computer's turn (%1)").arg(name);
    return winner ? tr("You win!") : tr("Your turn (%1)").arg(name);
}

QString StatusDisplay::detail() const
{
    const Board board = m_model->board();
    if (!board.isOver())
        return m_caption.isEmpty() ? tr("Move %1").arg(board.moveCount() + 1) : QString();
    QStringList lines;
    for (const Line &line : board.winningLines())
        lines << Names::line(line);
    return lines.join(QStringLiteral(", "));
}

QString StatusDisplay::sentence() const
{
    QString text = status().endsWith(u'!') ? status() : status() + u'.';
    if (m_model->board().winner())
        return text + u' ' + tr("Three in a row: %1.").arg(detail());
    return text;
}
