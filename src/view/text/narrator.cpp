#include "view/text/narrator.h"

#include "view/board/boardview.h"
#include "view/text/announcer.h"
#include "view/text/names.h"
#include "view/text/prose.h"
#include "view/text/status.h"

Narrator::Narrator(const BoardView &board, QWidget *window)
    : QObject(window)
    , m_board(board)
    , m_announcer(new Announcer(window))
{
    connect(&board, &BoardView::typedNonDigit, this, &Narrator::tellNonDigit);
    connect(&board, &BoardView::typedWithoutNumLock, this, &Narrator::tellNumLock);
    connect(&board, &BoardView::reachedEdge, this, &Narrator::tellEdge);
    if (!Announcer::areRenamingsRead()) {
        connect(&board, &BoardView::markedUnderFocus, m_announcer,
                [this](const QString &name) { m_announcer->sayFirst(Prose::aloud(name)); });
    }
}

void Narrator::setModel(const GameModel *model)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    m_reply = {};
    connect(model, &GameModel::changed, this, &Narrator::forgetReply);
    connect(model, &GameModel::moved, this, &Narrator::tellMove);
    connect(model, &GameModel::finished, this, [this] { speak(m_words.score); });
    connect(model, &GameModel::refused, this, &Narrator::tellRefusal);
    connect(model, &GameModel::restarted, this, &Narrator::tellNewGame);
    connect(model, &GameModel::undone, this, [this] { tell(tr("Move taken back.")); });
}

void Narrator::follow(Speech speech, const Words &words)
{
    m_words = words;
    if (speech != Speech::Nothing)
        m_reply = {};
    switch (speech) {
    case Speech::Nothing:
        return;
    case Speech::Status:
        return speak(status());
    case Speech::Board:
        return speak(boardInWords());
    case Speech::Coach:
        return speak(Prose::paragraph({words.coach, words.wayOn}));
    case Speech::StatusAndCoach:
        return speak(Prose::paragraph({status(), words.coach, words.wayOn}));
    case Speech::Everything:
        const bool tellsTurn = words.caption.isEmpty() && !words.isTask;
        return speak(Prose::paragraph({Prose::aloud(words.progress), words.coach, words.notice,
                                       tellsTurn ? boardInWords() : Status::rows(m_model->board()),
                                       words.wayOn}));
    }
}

void Narrator::speak(const QString &sentence)
{
    m_announcer->say(sentence);
}

void Narrator::warn(const QString &sentence)
{
    m_announcer->warn(sentence);
}

QString Narrator::status() const
{
    return m_words.caption.isEmpty() ? Status::sentence(m_words.players, m_model->board())
                                     : Prose::aloud(m_words.caption);
}

QString Narrator::boardInWords() const
{
    const std::optional<Cell> last = m_model->lastMove();
    return Prose::paragraph({Status::rows(m_model->board()),
                             last ? tr("Last move: %1").arg(spokenMove(*last)) : QString(),
                             status()});
}

void Narrator::introduce(const QString &lead)
{
    speak(Prose::paragraph({Prose::aloud(lead), Status::rows(m_model->board()), status()}));
}

void Narrator::describeBoard()
{
    reply([this] { return Prose::paragraph({boardInWords(), m_words.score}); });
}

void Narrator::tellPlayers()
{
    speak(tr("X: %1. O: %2.").arg(m_words.players.badge(Mark::X), m_words.players.badge(Mark::O)));
}

void Narrator::tellNewGame()
{
    speak(tr("New game."));
    tell(m_words.notice);
}

QString Narrator::spokenMove(Cell cell) const
{
    //: Who acts, a cell's number and its place: "X took 5, centre."
    return tr("%1 took %2, %3.")
        .arg(m_words.players.nameOrMark(m_model->board().at(cell).value()),
             QString::number(numberOf(cell, m_board.numbering())), Names::place(cell));
}

// A person's move is on the cell that has the focus, which the screen reader reads by itself.
void Narrator::tellMove(Cell cell, Mark mark)
{
    tell(mark == m_model->computer() ? spokenMove(cell) : QString());
}

void Narrator::tell(const QString &event)
{
    speak(event);
    // The computer's move will soon say whose turn it is, and would cut a sentence short.
    if (m_model->isComputersTurn())
        m_announcer->expectMore();
    else if (!m_words.isTask)
        speak(status());
}

QString Narrator::refusalText(Refusal reason, Cell cell) const
{
    const int number = numberOf(cell, m_board.numbering());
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
        refuse([this, reason, cell] { return refusalText(reason, cell); });
}

void Narrator::tellNonDigit(const QString &text)
{
    refuse(
        [text] { return tr("“%1” is not a number. Type the number of an empty cell.").arg(text); });
}

void Narrator::tellNumLock()
{
    refuse([] { return tr("Turn on Num Lock to play with the keypad."); });
}

void Narrator::tellEdge(Qt::Edge edge)
{
    const std::map<Qt::Edge, QString> names{{Qt::TopEdge, tr("Top edge.")},
                                            {Qt::BottomEdge, tr("Bottom edge.")},
                                            {Qt::LeftEdge, tr("Left edge.")},
                                            {Qt::RightEdge, tr("Right edge.")}};
    speak(names.at(edge));
}

void Narrator::refuse(const std::function<QString()> &words)
{
    emit refused();
    reply(words);
}

void Narrator::reply(const std::function<QString()> &words)
{
    m_reply = words;
    speak(words());
    emit replyChanged();
}

void Narrator::forgetReply()
{
    if (std::exchange(m_reply, {}))
        emit replyChanged();
}
