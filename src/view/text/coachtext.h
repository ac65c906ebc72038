#pragma once

#include "core/coach/verdict.h"
#include "core/numbering.h"
#include "view/text/playertext.h"

// What fills one gap of a sentence.
struct Phrase
{
    QString text;
    bool isYou = false; // in some languages, that changes the verb
};

// The coach's words. Each sentence is translated whole, so that every language can have its own
// order of words.
class CoachText
{
    Q_DECLARE_TR_FUNCTIONS(CoachText)

public:
    explicit CoachText(Numbering numbering = Numbering::Reading, PlayerText players = PlayerText(),
                       bool citesLadder = true);

    // Only someone who has begun the ladder knows what it is.
    bool citesLadder() const { return m_citesLadder; }
    QString numbers(const Cells &cells) const;

    QString play(Cell move) const;
    QString couldHave(const Verdict &verdict) const;
    QString why(const Reason &reason) const;
    QString step(const Step &step) const;
    QString review(const Verdict &verdict) const;
    // Says why a move is wrong. It names the right one only if there were two in one line.
    QString refutation(const Verdict &verdict) const;
    // The same with the right move, for a learner who knows no word but the ladder's.
    QString correction(const Verdict &verdict) const;
    QString doesNotLose(Cell move) const;

private:
    QString reasonOf(const Reason &reason) const;
    Phrase number(std::optional<Cell> cell) const;
    // Who acts: at the start of a sentence, and further on.
    Phrase opening(Mark mark) const;
    Phrase within(Mark mark) const;

    Numbering m_numbering;
    PlayerText m_players;
    bool m_citesLadder;
};
