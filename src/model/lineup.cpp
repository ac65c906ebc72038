#include "model/lineup.h"

#include <QList>

QString tidyName(const QString &typed)
{
    // Going by way of UTF-32 turns half an emoji, left by the length limit, into a stand-in.
    QList<uint> letters = typed.simplified().toUcs4();
    letters.removeIf([](char32_t letter) {
        const bool isSteering =
            (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
        return isSteering || letter == QChar::ReplacementCharacter
               || QChar::category(letter) == QChar::Other_Control;
    });
    return QString::fromStdU32String({letters.cbegin(), letters.cend()}).simplified();
}
