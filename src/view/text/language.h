#pragma once

#include "model/languages.h"

// The first of these tags ("ko-KR") that the game supports, or else English.
QString firstKnownLanguage(const QStringList &tags);
// That language or, for an empty code, the desktop's.
QString resolveLanguage(const QString &code);
// Whether any installed font covers the language's script.
bool hasFontFor(const QString &code);
// Chinese and Japanese share characters, but need different fonts for them.
void useFontFor(const QString &code);
QString englishNameOf(const QString &code);

// Switches the whole program at once. An empty code follows the desktop.
void useLanguage(const QString &code);
// Japanese has no spaces, so Qt would wrap in the middle of any word. This puts a word joiner
// between the characters of each phrase. Other languages are unchanged.
QString withNoBreaksInWords(const QString &text);
