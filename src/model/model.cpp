#include "model/model.h"

Model::Model(const QString &pathOfSave, const ComputerSetup &computerSetup)
    : computer(computerSetup)
    , storage(pathOfSave)
    , roster(storage)
    , seats(roster, storage.data().sessionState())
    , scores(storage, roster)
    , pastGames(storage, roster)
    , progressReader(storage, roster)
    , backups(storage, roster, progressReader)
    , course(storage, roster, progressReader, seats, computer.random)
    , match(storage, roster, seats, scores, computer)
{
    QObject::connect(&match, &Match::aboutToCount, &pastGames, &PastGames::markFinishedHere);
}

// While the other parts are still there to answer whatever the last look at the file brings.
Model::~Model()
{
    storage.flush();
}
