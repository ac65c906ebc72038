#pragma once

#include <optional>

class QAction;
class QKeyEvent;

// Helpers for keyboard layouts in which a key does not type what the game expects.

// The digit typed, or the one printed on the key: AZERTY's top row types digits only with Shift.

// The digit that was typed, or that the key bears: AZERTY's top row types digits only with Shift.
std::optional<int> digitOf(const QKeyEvent &event);
bool hasShortcutModifier(const QKeyEvent &event); // Ctrl, Alt or Meta
// A keypad digit that, with Num Lock off, is neither a digit nor an arrow.
bool needsNumLock(const QKeyEvent &event);
// The key itself or, if that is a letter of another alphabet, the Latin one in its place.
int latinKeyOf(const QKeyEvent &event);
// With only a Russian layout, X11 reports Ctrl+Z as Ctrl+Я, and Qt finds no shortcut. This also
// checks the physical key.
bool isShortcutOf(const QAction &action, const QKeyEvent &event);
