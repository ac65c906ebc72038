#pragma once

// How much of what is on show a screen reader should be told.
enum class Speech {
    Nothing,
    Status,
    Coach,
    StatusAndCoach,
    Board,      // with the status
    Everything, // the progress, the coach, the board and the status
};
