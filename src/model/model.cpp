#include "model/model.h"

Model::Model(const QString &pathOfSave, const ComputerSetup &computerSetup)
    : computer(computerSetup)
    , storage(pathOfSave)
    , roster(storage)
    , seats(roster, storage.data().nextStart())
    , scores(storage, roster)
    , pastGames(storage, roster)
    , notebook(storage, roster)
    , backups(storage, roster, notebook)
    , course(storage, roster, notebook, seats, computer.random)
    , match(storage, roster, seats, scores, computer)
{
    QObject::connect(&match, &Match::counted, &match,
                     [this](const Id &game) { pastGames.noteFinished(game); });
}

// While the other parts are still there to answer whatever the last look at the file brings.
Model::~Model()
{
    storage.flush();
}
