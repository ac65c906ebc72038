#pragma once

#include <QString>

// What a speech bubble says: a short bold headline, and one more line. Either may be empty.
struct BubbleText
{
    QString headline = {};
    QString line = {};

    bool isEmpty() const { return headline.isEmpty() && line.isEmpty(); }
    QString joined() const { return (headline + u'\n' + line).trimmed(); }
    bool operator==(const BubbleText &) const = default;
};
