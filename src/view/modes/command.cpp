#include "view/modes/command.h"

QList<QKeySequence> shortcutsOf(Command command)
{
    switch (command) {
    case Command::Restart:
        return {QKeySequence::New, Qt::Key_F2};
    case Command::Undo:
        return {QKeySequence::Undo};
    case Command::SpeakBoard:
        return {Qt::CTRL | Qt::Key_B};
    case Command::Quit:
        return {Qt::CTRL | Qt::Key_Q}; // QKeySequence::Quit is empty on Windows
    case Command::Hint:
        return {Qt::CTRL | Qt::Key_I}; // Ctrl+H is ⌘H on a Mac, which hides
    case Command::Review:
        return {Qt::CTRL | Qt::Key_R};
    case Command::Lessons:
        return {Qt::CTRL | Qt::Key_L};
    case Command::FinalTest:
    case Command::PlayPerfect:
        return {};
    case Command::PastGames:
        return {Qt::CTRL | Qt::Key_G};
    case Command::Explore:
        return {Qt::CTRL | Qt::Key_E};
    case Command::Copy:
        return {QKeySequence::Copy};
    case Command::Paste:
        return {QKeySequence::Paste};
    case Command::Back:
        return {Qt::Key_Escape};
    case Command::FullScreen:
        return {Qt::Key_F11};
    case Command::HowToPlay:
        // A Mac's own key is ⌘?, which its Help menu may keep for searching. Naming F1 twice
        // elsewhere would make it ambiguous.
        if (const QKeySequence usual(QKeySequence::HelpContents); usual != Qt::Key_F1)
            return {Qt::Key_F1, usual};
        return {Qt::Key_F1};
    }
    Q_UNREACHABLE();
}
