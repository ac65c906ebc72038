#include "view/text/narrator.h"

#include "ui_mainwindow.h"
#include "view/text/announcer.h"
#include "view/text/names.h"

Narrator::Narrator(Ui::MainWindow &ui, QWidget *window)
    : QObject(window)
    , m_ui(ui)
    , m_announcer(new Announcer(window))
    , m_status(ui)
{
    connect(ui.board, &BoardView::typedNonDigit, this, &Narrator::tellNonDigit);
    connect(ui.board, &BoardView::triedWhileReadOnly, this, &Narrator::speakStatus);
    connect(ui.messages, &MessageArea::posted, m_announcer, &Announcer::say);
}

void Narrator::setModel(GameModel *model)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    m_status.setModel(model);

    const auto showNewPosition = [this] {
        m_ui.messages->clear(MessageArea::Refusal);
        m_ui.messages->clear(MessageArea::Coach);
        m_status.refresh();
    };
    connect(model, &GameModel::changed, this, showNewPosition);
    connect(model, &GameModel::moved, this, [this](Cell cell) { tell(spokenMove(cell)); });
    connect(model, &GameModel::refused, this, &Narrator::tellRefusal);
    connect(model, &GameModel::restarted, this, [this] { tell(tr("New game.")); });
    connect(model, &GameModel::undone, this, [this] { tell(tr("Move taken back.")); });
    showNewPosition();
}

void Narrator::speak(const QString &sentence)
{
    m_announcer->say(sentence);
}

void Narrator::speakStatus()
{
    m_announcer->say(m_status.sentence());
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
