#pragma once

#include "model/storage/keys.h"
#include "model/storage/legacy/places.h"
#include "model/storage/saveformat.h"

// That many games among that many players. The first guest has done the whole course and, if there
// are moves, is in a game against Perfect.
inline QByteArray fullSave(const Cells &moves, int games = 100, int players = 2)
{
    SaveData data;
    QList<Id> ids;
    for (int number = 0; number < players; ++number) {
        ids << newId();
        addRecord(data.players,
                  PlayerRecord{{ids.last(), 1}, QString("Player number %1").arg(number)});
    }
    const Id guest = newId();
    const Id seated = firstGuest + newId();
    addRecord(data.players, PlayerRecord{{guest, 1}, {}, seated});
    for (int number = 0; number < games; ++number) {
        const bool isGuests = number % 2 == 0;
        addRecord(data.games, FinishedGame{{newId(), number},
                                           isGuests ? guest : ids.at(number % players),
                                           isGuests ? "perfect" : ids.at((number + 1) % players),
                                           {1, 2, 3, 5, 4, 6, 8, 7, 9},
                                           Outcome::Draw,
                                           "2026-12-24T18:30:00Z",
                                           newId()});
    }
    SessionState start{{sessionStateId, 1}, {}, seated, secondGuest + newId(), {}};
    if (!moves.empty()) {
        addRecord(data.openGames, OpenGame{{"open", 1}, seated, "perfect", moves});
        start.settings.opponent = Opponent::Perfect;
        start.game = "open";
    }
    addRecord(data.sessionStates, start);
    CourseProgress progress;
    for (const auto &[lesson, key] : lessonKeys) {
        progress.solved.insert(tasksOf(lesson).begin(), tasksOf(lesson).end());
        progress.rounds[lesson] = {};
        addRecord(data.passes, Pass{{newId(), 1}, guest, lesson});
    }
    progress.missed = progress.solved;
    progress.traps = tasksOf(Lesson::Traps);
    addOldProgress(guest, 1, progress, data);
    return toJson(data);
}
