#pragma once

#include <QKeySequence>
#include <QList>

// What a menu item, a shortcut or a button can ask of the window.
enum class Command {
    Restart,
    Undo,
    SpeakBoard,
    Quit,
    Hint,
    Review,
    Lessons,
    FinalTest,
    PlayPerfect,
    PastGames,
    Explore,
    Copy,
    Paste,
    Back,
    FullScreen,
    HowToPlay,
};

// They are not in the form, which would offer them for translation.
QList<QKeySequence> shortcutsOf(Command command);
