#include "view/screens/feedback.h"

#include "view/board/boardview.h"
#include "view/sound/soundeffects.h"
#include "view/text/gametext.h"
#include "view/widgets/screenreader.h"

Feedback::Feedback(BoardView &board, ScreenReader &screenReader, SoundEffects &soundEffects,
                   QObject *parent)
    : QObject(parent)
    , m_board(board)
    , m_screenReader(screenReader)
    , m_soundEffects(soundEffects)
{
    connect(&board.keyboard(), &BoardKeyboard::keyRefused, this, &Feedback::refuse);
}

void Feedback::setModel(const GameModel *model)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    connect(model, &GameModel::changed, this, &Feedback::clearMessage);
    connect(model, &GameModel::refused, this, &Feedback::refuseMove);
}

void Feedback::show(const LazyText &message)
{
    m_message = message;
    m_screenReader.say(message());
    emit changed();
}

void Feedback::refuse(const LazyText &why)
{
    m_soundEffects.queue(Sound::Refusal);
    show(why);
}

void Feedback::clearMessage()
{
    if (!m_message)
        return;
    clear();
    emit changed();
}

void Feedback::refuseMove(Refusal reason, Cell cell)
{
    // A finished game is plain to see, so this is only spoken.
    if (reason == Refusal::GameOver)
        m_screenReader.say(toText(reason, cell));
    else
        refuse([this, reason, cell] { return toText(reason, cell); });
}

QString Feedback::toText(Refusal reason, Cell cell) const
{
    const int number = numberOf(cell, m_board.options().numbering);
    switch (reason) {
    case Refusal::NoSuchCell:
        return tr("There is no cell %1. Type a number from 1 to 9.").arg(number);
    case Refusal::CellTaken:
        return tr("%1 has already taken cell %2. Choose an empty cell.")
            .arg(GameText::content(m_model->board().at(cell)))
            .arg(number);
    case Refusal::GameOver:
        return tr("This game is over.");
    case Refusal::ComputersTurn:
        return tr("Wait for the computer to move.");
    }
    Q_UNREACHABLE();
}
