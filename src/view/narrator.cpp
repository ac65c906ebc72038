#include "view/narrator.h"

#include "model/gamemodel.h"
#include "model/textutils.h"
#include "view/board/boardview.h"
#include "view/text/gametext.h"
#include "view/widgets/screenreader.h"

Narrator::Narrator(const BoardView &board, ScreenReader &screenReader, QObject *parent)
    : QObject(parent)
    , m_board(board)
    , m_screenReader(screenReader)
{
    connect(&board, &BoardView::remarked, &screenReader, &ScreenReader::say);
    if (!ScreenReader::announcesNameChanges()) {
        connect(&board, &BoardView::markedUnderFocus, this, [this](const QString &name) {
            m_screenReader.sayFirst(TextUtils::asSentences(name));
        });
    }
}

void Narrator::setModel(const GameModel *model)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    connect(model, &GameModel::moved, this, &Narrator::tellMove);
    connect(model, &GameModel::finished, this, &Narrator::tellScore);
    connect(model, &GameModel::restarted, this, [this] {
        tell(TextUtils::paragraph({tr("New game."), m_scene.notice}));
    });
    connect(model, &GameModel::undone, this, [this] { tell(tr("Move taken back.")); });
}

void Narrator::follow(const Scene &scene, Narration narration)
{
    m_scene = scene;
    m_screenReader.say(toText(narration));
}

void Narrator::introduce(const QString &lead)
{
    m_screenReader.say(TextUtils::paragraph(
        {TextUtils::asSentences(lead), PlayerText::rows(m_model->board()), status()}));
}

// A person's move is on the cell that has the focus, which the screen reader reads by itself.
void Narrator::tellMove(Cell cell, Mark mark)
{
    tell(mark == m_model->computer() ? spokenMove(cell) : QString());
}

// Only the game that counts has a score, and what it offers next.
void Narrator::tellScore()
{
    if (!m_scene.seated)
        return;
    if (m_scene.result.kind == Result::AllStars)
        m_screenReader.say(m_scene.result.text);
    m_screenReader.say(TextUtils::paragraph({m_scene.notice, m_scene.spokenScore}));
}

void Narrator::tell(const QString &event)
{
    m_screenReader.say(event);
    // The computer's move will soon say whose turn it is, and would cut a sentence short.
    if (m_model->isComputersTurn())
        m_screenReader.expectMore();
    else if (!m_scene.isTask)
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
        return TextUtils::paragraph({m_scene.coach.text, m_scene.wayOn});
    case Narration::StatusAndCoach:
        return TextUtils::paragraph({status(), m_scene.coach.text, m_scene.wayOn});
    case Narration::Everything:
        return everything();
    }
    Q_UNREACHABLE();
}

QString Narrator::everything() const
{
    // A task's caption tells its progress too.
    const QString lead =
        TextUtils::asSentences(m_scene.isTask ? m_scene.caption : m_scene.progress);
    const bool tellsTurn = m_scene.caption.isEmpty() && !m_scene.isTask;
    const QString board = tellsTurn ? boardText() : PlayerText::rows(m_model->board());
    return TextUtils::paragraph({lead, m_scene.coach.text, m_scene.notice, board, m_scene.wayOn});
}

QString Narrator::wholeGame() const
{
    return TextUtils::paragraph({m_scene.task, boardText(), m_scene.spokenScore});
}

QString Narrator::status() const
{
    if (m_scene.caption.isEmpty())
        return m_scene.players.sentence(m_model->board());
    return TextUtils::asSentences(m_scene.caption);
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
        .arg(m_scene.players.nameOrMark(m_model->board().at(cell).value()),
             QString::number(numberOf(cell, m_board.numbering())), GameText::place(cell));
}
