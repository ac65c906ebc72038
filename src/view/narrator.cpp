#include "view/narrator.h"

#include "ui_mainwindow.h"
#include "view/announcer.h"
#include "view/names.h"

#include <QLabel>

Narrator::Narrator(Ui::MainWindow &ui, QWidget *window)
    : QObject(window)
    , m_ui(ui)
    , m_announcer(new Announcer(window))
    , m_statusLabel(new QLabel(window))
    , m_detailLabel(new QLabel(window))
{
    m_statusLabel->setObjectName(QStringLiteral("statusLabel"));
    m_detailLabel->setObjectName(QStringLiteral("detailLabel"));
    // Permanent, because pointing at a menu wipes a status bar's message and hides other widgets.
    ui.statusBar->addPermanentWidget(m_statusLabel, 1);
    ui.statusBar->addPermanentWidget(m_detailLabel);
    ui.statusBar->setContentsMargins(8, 0, 8, 0);
    // A line of Korean can be taller than a line of English, and that must not move the board.
    ui.statusBar->setFixedHeight(window->fontMetrics().height() + 12);

    connect(ui.board, &BoardView::typedNonDigit, this, &Narrator::tellNonDigit);
    connect(ui.board, &BoardView::triedWhileReadOnly, this, &Narrator::speakStatus);
    connect(ui.messages, &MessageArea::posted, m_announcer, &Announcer::say);
}

void Narrator::setModel(GameModel *model)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    m_caption.clear();

    const auto showNewPosition = [this] {
        m_ui.messages->clear(MessageArea::Refusal);
        m_ui.messages->clear(MessageArea::Coach);
        refresh();
    };
    connect(model, &GameModel::changed, this, showNewPosition);
    connect(model, &GameModel::moved, this, [this](Cell cell) { tell(spokenMove(cell)); });
    connect(model, &GameModel::refused, this, &Narrator::tellRefusal);
    connect(model, &GameModel::restarted, this, [this] { tell(tr("New game.")); });
    connect(model, &GameModel::undone, this, [this] { tell(tr("Move taken back.")); });
    showNewPosition();
}

void Narrator::setCaption(const QString &caption)
{
    m_caption = caption;
    refresh();
}

void Narrator::refresh()
{
    m_statusLabel->setText(status());
    m_detailLabel->setText(detail());

    const Board board = m_model->board();
    if (board.isOver() && m_caption.isEmpty())
        m_ui.messages->underlay(MessageArea::Result, [text = spokenStatus()] { return text; });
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

QString Narrator::playerName(Mark mark) const
{
    if (!m_model->computer())
        return tr("Player %1").arg(Names::mark(mark));
    return mark == m_model->computer() ? tr("Computer") : tr("You");
}

QString Narrator::status() const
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

QString Narrator::detail() const
{
    const Board board = m_model->board();
    if (!board.isOver())
        return m_caption.isEmpty() ? tr("Move %1").arg(board.moveCount() + 1) : QString();
    QStringList lines;
    for (const Line &line : board.winningLines())
        lines << Names::line(line);
    return lines.join(QStringLiteral(", "));
}

QString Narrator::spokenStatus() const
{
    const QString sentence = status().endsWith(u'!') ? status() : status() + u'.';
    if (m_model->board().winner())
        return sentence + u' ' + tr("Three in a row: %1.").arg(detail());
    return sentence;
}

void Narrator::speak(const QString &sentence)
{
    m_announcer->say(sentence);
}

void Narrator::speakStatus()
{
    m_announcer->say(spokenStatus());
}

QString Narrator::spokenMove(Cell cell) const
{
    //: A mark, a cell's number and its place: "X took 5, centre."
    return tr("%1 took %2, %3.")
        .arg(Names::content(m_model->board().at(cell)))
        .arg(numberOf(cell, m_ui.board->numbering()))
        .arg(Names::place(cell));
}

void Narrator::tell(const QString &event)
{
    m_announcer->say(event);
    // The computer's move will soon say whose turn it is, and would cut a sentence short.
    if (m_model->isComputersTurn())
        m_announcer->expectMore();
    else
        speakStatus();
}

void Narrator::speakBoard()
{
    const Board board = m_model->board();
    for (const Line &row : {allLines[0], allLines[1], allLines[2]}) {
        const auto [a, b, c] = row;
        m_announcer->say(QStringLiteral("%1: %2, %3, %4.")
                             .arg(Names::line(row), Names::content(board.at(a)),
                                  Names::content(board.at(b)), Names::content(board.at(c))));
    }
    if (const std::optional<Cell> last = m_model->lastMove())
        m_announcer->say(tr("Last move: %1").arg(spokenMove(*last)));
    speakStatus();
}

QString Narrator::refusalText(Refusal reason, Cell cell) const
{
    const int number = numberOf(cell, m_ui.board->numbering());
    switch (reason) {
    case Refusal::NoSuchCell:
        return tr("There is no cell %1. Type a number from 1 to 9.").arg(number);
    case Refusal::CellTaken:
        return tr("%1 has already taken cell %2. Choose an empty cell.")
            .arg(Names::content(m_model->board().at(cell)))
            .arg(number);
    case Refusal::GameOver:
        return tr("This game is over.");
    case Refusal::ComputersTurn:
        return tr("Wait for the computer to move.");
    }
    Q_UNREACHABLE();
}

void Narrator::tellRefusal(Refusal reason, Cell cell)
{
    // The eye can see that the game is over, so only the ear is told.
    if (reason == Refusal::GameOver)
        m_announcer->say(refusalText(reason, cell));
    else
        m_ui.messages->post(MessageArea::Refusal,
                            [this, reason, cell] { return refusalText(reason, cell); });
}

void Narrator::tellNonDigit(const QString &text)
{
    if (m_model->board().isOver())
        return;
    m_ui.messages->post(MessageArea::Refusal, [text] {
        return tr("“%1” is not a number. Type the number of an empty cell.").arg(text);
    });
}
