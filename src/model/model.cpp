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
    QObject::connect(&match, &Match::aboutToRecordResult, &pastGames, &PastGames::markFinishedHere);
}

// Flush now, while the other members still exist to handle changes merged from the file.
Model::~Model()
{
    storage.flush();
}
