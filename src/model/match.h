#pragma once

#include "core/coach/suggestion.h"
#include "model/computerplayer.h"
#include "model/gamemodel.h"
#include "model/opengames.h"
#include "model/players/scores.h"
#include "model/players/seats.h"

// The series of scored games, between two players or against the computer.
class Match : public QObject
{
    Q_OBJECT

public:
    // Resumes the game that was in progress when the last window closed.
    Match(Storage &storage, Roster &roster, Seats &seats, Scores &scores,
          const ComputerSetup &setup);

    GameModel &game() { return m_game; }
    // Stops the computer from moving while the game is not visible.
    void setPaused(bool isPaused) { m_computer.setPaused(isPaused); }

    Opponent opponent() const { return m_settings.opponent; }
    PlayAs playAs() const { return m_settings.playAs; }
    bool swapsMarks() const { return m_settings.swapsMarks; }
    // Starts a new game, if the choice makes a difference to it.
    void choose(Opponent opponent, PlayAs playAs);
    // For games between two people. It takes effect after the current game.
    void setSwapsMarks(bool swapsMarks);
    // Starts a new game with the marks swapped.
    void exchangeMarks();
    void startNextGame();

    Lineup lineup() const;
    // Like lineup(), but a finished game keeps its players even if others are selected since.
    Lineup lineupOfGame() const;

    // With no move left to take back, undo brings back the unfinished game that this one replaced.
    bool canRestoreSuspended() const;
    bool canUndo() const { return m_game.canUndo() || canRestoreSuspended(); }
    void undo();
    bool canRedo() const { return !m_undone.empty(); }
    void redo();

    Score score() const { return m_score; }
    Change prepareScoreReset();
    // Of the person on the left.
    const Stars &stars() const { return m_stars; }
    bool hasEveryStar() const { return m_stars.size() == allLevels.size(); }

    // These are about the game that has just ended.
    bool hasEarnedStar() const;
    // After a new star, or a winning streak.
    std::optional<Opponent> levelToOffer() const;
    // After a few games in a row that would earn no star.
    std::optional<Lesson> lessonToOffer() const;

signals:
    void scoreChanged(); // or the stars
    // Who plays has changed, or what Undo and Redo can bring back.
    void changed();
    void suspendedGameRestored();
    // Emitted when a game ends: before and after it is added to the score and stars.
    void aboutToRecordResult(const Id &game);
    void resultRecorded();

private:
    // What Redo puts back.
    struct Undone
    {
        Cells moves;
        std::optional<MatchSettings> settings; // if Undo brought another game back in its place
    };

    std::optional<Mark> computerMark() const;
    Id opponentId() const;
    MatchSettings settingsOfNextGame() const;
    void resume(const Cells &moves);
    void load(const OpenGame &game);
    void keepMarksWithPlayers();
    void suspendIfPlayerLeft();
    void onSeatsChanged();
    void onGameChanged();
    void save();
    void recordResult();
    void saveWithSessionState(SaveData &change);
    void updateScore();
    void updateStreak();
    void endStreak();

    Storage &m_storage;
    Roster &m_roster;
    Seats &m_seats;
    Scores &m_scores;
    GameModel m_game;
    ComputerPlayer m_computer;
    OpenGames m_openGames;
    MatchSettings m_settings;
    SessionState m_sessionState; // as this window last saved it
    FinishedGame m_finishedGame; // the current game, once it is over
    Score m_score;
    Stars m_stars;
    bool m_wasStarMissing = false; // as the last game ended
    int m_winStreak = 0;
    std::vector<MissedGame> m_missedGames; // the last few, since the last success
    std::vector<Undone> m_undone;
    bool m_isUndoing = false;
};
