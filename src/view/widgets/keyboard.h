#pragma once

#include <optional>

class QAction;
class QKeyEvent;

// What a key means when the keyboard's layout gives it another text than the one printed on it.

// The digit that was typed, or that the key bears: AZERTY's top row types digits only with Shift.
std::optional<int> digitOf(const QKeyEvent &event);
bool hasShortcutModifier(const QKeyEvent &event); // Ctrl, Alt or Meta
// A keypad digit that, with Num Lock off, is neither a digit nor an arrow.
bool needsNumLock(const QKeyEvent &event);
// The key itself or, if that is a letter of another alphabet, the Latin one in its place.
int latinKeyOf(const QKeyEvent &event);
// With only a Russian layout, X11 reports Ctrl+Z as Ctrl+Я, and Qt finds no shortcut. This goes by
// the key's place as well.
bool isShortcutOf(const QAction &action, const QKeyEvent &event);
