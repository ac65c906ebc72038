#include "view/narrator.h"

#include "model/gamemodel.h"
#include "model/textutils.h"
#include "view/board/boardview.h"
#include "view/text/gametext.h"
#include "view/text/playertext.h"
#include "view/widgets/screenreader.h"

Narrator::Narrator(BoardView &board, ScreenReader &screenReader, QObject *parent)
    : QObject(parent)
    , m_board(board)
    , m_screenReader(screenReader)
{
    connect(&board.keyboard(), &BoardKeyboard::edgeReached, &screenReader, &ScreenReader::say);
    if (!ScreenReader::announcesNameChanges()) {
        connect(
            &board.keyboard(), &BoardKeyboard::focusedCellChanged, this,
            [this](const QString &name) { m_screenReader.sayFirst(TextUtils::asSentences(name)); });
    }
}

void Narrator::setModel(const GameModel *model)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    connect(model, &GameModel::moved, this, &Narrator::announceMove);
    connect(model, &GameModel::restarted, this, [this] {
        announce(TextUtils::paragraph({tr("New game."), m_state.messages.notice}));
    });
    connect(model, &GameModel::undone, this, [this] { announce(tr("Move taken back.")); });
}

void Narrator::setState(const ScreenState &state, Narration narration)
{
    m_state = state;
    m_screenReader.say(toText(narration));
}

void Narrator::introduce(const QString &heading)
{
    m_screenReader.say(TextUtils::paragraph(
        {TextUtils::asSentences(heading), PlayerText::rows(m_model->board()), status()}));
}

// A person's move is on the cell that has the focus, which the screen reader reads by itself.
void Narrator::announceMove(Cell cell, Mark mark)
{
    announce(mark == m_model->computer() ? spokenMove(cell) : QString());
}

void Narrator::announce(const QString &event)
{
    m_screenReader.say(event);
    // The computer's move will soon say whose turn it is, and would cut a sentence short.
    if (m_model->isComputersTurn())
        m_screenReader.expectMore();
    else if (!m_state.speech.isQuiz)
        m_screenReader.say(status());
}

QString Narrator::toText(Narration narration) const
{
    switch (narration) {
    case Narration::Nothing:
        return {};
    case Narration::Status:
        return status();
    case Narration::Board:
        return boardText();
    case Narration::Coach:
        return TextUtils::paragraph({coach(), m_state.speech.instruction});
    case Narration::StatusAndCoach:
        return TextUtils::paragraph({status(), coach(), m_state.speech.instruction});
    case Narration::Everything:
        return screenDescription();
    }
    Q_UNREACHABLE();
}

QString Narrator::screenDescription() const
{
    const QString heading = TextUtils::asSentences(m_state.speech.heading);
    const bool speaksTurn = m_state.status.isEmpty() && !m_state.speech.isQuiz;
    const QString board = speaksTurn ? boardText() : PlayerText::rows(m_model->board());
    return TextUtils::paragraph(
        {heading, coach(), m_state.messages.notice, board, m_state.speech.instruction});
}

QString Narrator::gameDescription() const
{
    return TextUtils::paragraph({m_state.speech.task, boardText(), m_state.speech.score});
}

QString Narrator::coach() const
{
    if (!m_state.speech.coach.isEmpty())
        return m_state.speech.coach;
    const BubbleText &bubble = m_state.messages.coach;
    return TextUtils::paragraph({TextUtils::asSentences(bubble.headline), bubble.line});
}

QString Narrator::status() const
{
    if (m_state.status.isEmpty())
        return PlayerText(m_state.lineup).sentence(m_model->board());
    return TextUtils::asSentences(m_state.status);
}

QString Narrator::boardText() const
{
    QString lastMove;
    if (const std::optional<Cell> cell = m_model->lastMove())
        lastMove = tr("Last move: %1").arg(spokenMove(*cell));
    return TextUtils::paragraph({PlayerText::rows(m_model->board()), lastMove, status()});
}

QString Narrator::spokenMove(Cell cell) const
{
    //: Who acts, a cell's number and its place: "X took 5, centre."
    return tr("%1 took %2, %3.")
        .arg(PlayerText(m_state.lineup).nameOrMark(m_model->board().at(cell).value()),
             QString::number(numberOf(cell, m_board.options().numbering)), GameText::place(cell));
}
