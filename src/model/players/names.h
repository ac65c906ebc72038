#pragma once

#include <QStringList>

// In graphemes: é, 한 and a family emoji are one each.
inline constexpr int maxNameLength = 50;
// In QChars. It is far more than any 50 real letters need.
inline constexpr qsizetype maxStoredNameLength = 1000;

// One line, without control or text-direction characters. Empty if nothing in it is visible.
QString cleanName(const QString &typed);
bool isNameTooLong(const QString &name);

// The same text for all the ways of writing one name: Ken, KEN and Ｋｅｎ.
QString foldedName(const QString &name);
// A text that sorts as the name should, with Pupil 2 before Pupil 10.
QString sortableName(const QString &name);
// The first visible letter, in upper case.
QString firstLetterOf(const QString &name);
// Whether it has Chinese, Japanese or Korean letters, which are written without spaces.
bool isEastAsian(const QString &name);
// Each typed word must start a word of the name, whatever the case and the accents. An East Asian
// one may be anywhere in it. This is only for searching: Zoe and Zoë are still two people.
bool matchesSearch(const QString &name, const QString &typed);
