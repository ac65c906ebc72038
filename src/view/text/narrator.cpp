#include "view/text/narrator.h"

#include "view/board/boardview.h"
#include "view/text/announcer.h"
#include "view/text/names.h"
#include "view/text/status.h"

Narrator::Narrator(const BoardView &board, QWidget *window)
    : QObject(window)
    , m_board(board)
    , m_announcer(new Announcer(window))
{
    connect(&board, &BoardView::typedNonDigit, this, &Narrator::tellNonDigit);
    connect(&board, &BoardView::typedWithoutNumLock, this, &Narrator::tellNumLock);
}

void Narrator::setModel(const GameModel *model)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    m_reply = {};
    connect(model, &GameModel::changed, this, &Narrator::forgetReply);
    connect(model, &GameModel::moved, this, [this](Cell cell) { tell(spokenMove(cell)); });
    connect(model, &GameModel::refused, this, &Narrator::tellRefusal);
    connect(model, &GameModel::restarted, this, &Narrator::tellNewGame);
    connect(model, &GameModel::undone, this, [this] { tell(tr("Move taken back.")); });
}

void Narrator::follow(Speech speech, const Words &words)
{
    m_words = words;
    if (speech == Speech::Nothing)
        return;
    m_reply = {};
    if (speech == Speech::Status)
        return speakStatus();
    if (speech == Speech::Board)
        return speakBoard();
    if (speech == Speech::Everything && !words.progress.isEmpty())
        speak(QString(words.progress).replace(u'\n', QStringLiteral(". ")) + u'.');
    if (speech == Speech::StatusAndCoach)
        speakStatus();
    speak(words.coach);
    if (speech == Speech::Everything)
        speak(words.notice);
    if (speech == Speech::Everything)
        speakBoard();
    speak(words.wayOn);
}

void Narrator::speak(const QString &sentence)
{
    if (!sentence.isEmpty())
        m_announcer->say(sentence);
}

void Narrator::speakStatus()
{
    speak(Status::sentence(m_words.players, m_model->board(), m_words.caption));
}

void Narrator::tellNewGame()
{
    speak(tr("New game."));
    tell(m_words.notice);
}

void Narrator::tellBroughtBack()
{
    speak(tr("Your unfinished game is back."));
    speakBoard();
}

QString Narrator::spokenMove(Cell cell) const
{
    //: Who acts, a cell's number and its place: "X took 5, centre."
    return tr("%1 took %2, %3.")
        .arg(m_words.players.nameOrMark(m_model->board().at(cell).value()),
             QString::number(numberOf(cell, m_board.numbering())), Names::place(cell));
}

void Narrator::tell(const QString &event)
{
    speak(event);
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
