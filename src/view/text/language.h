#pragma once

#include "model/languages.h"

// The first of these tags ("ko-KR") that the game speaks, or else English.
QString firstKnownLanguage(const QStringList &tags);
// That language or, for an empty code, the desktop's.
QString languageOrDesktops(const QString &code);
// Whether any installed font has the language's letters.
bool hasFontFor(const QString &code);
// Chinese and Japanese share letters, but each draws them in its own way.
void useFontFor(const QString &code);
QString englishNameOf(const QString &code);

// Switches the whole program at once. An empty code follows the desktop.
void useLanguage(const QString &code);
// Japanese has no spaces, so Qt would end a line in the middle of any word. This joins the letters
// of each phrase with an invisible sign. Other languages are left as they are.
QString withNoBreaksInWords(const QString &text);
