#pragma once

#include "model/storage/savefile.h"

#include <QObject>

class GameModel;
class Storage;

// Puts trouble with the saved file into words. A warning stays until the next game.
class SaveWarnings : public QObject
{
    Q_OBJECT

public:
    SaveWarnings(const Storage &storage, const GameModel &game, QObject *parent);

    QString text() const;

signals:
    void changed();
    void warned(const QString &text);

private:
    static QString describe(const Trouble &trouble);

    std::vector<Trouble> m_troubles;
};
