#pragma once

#include "model/storage/savefile.h"

#include <QObject>

class Match;
class MessageArea;

// Tells the player of trouble with the saved file. A warning stays until the next game, since
// the computer's move would otherwise wipe it before it was read.
class SaveWarnings : public QObject
{
    Q_OBJECT

public:
    SaveWarnings(Match &match, MessageArea *messages);

private:
    static QString describe(const Trouble &trouble);

    std::vector<Trouble> m_troubles;
};
