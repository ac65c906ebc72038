#pragma once

#include "core/coach/verdict.h"
#include "core/numbering.h"
#include "view/text/bubbletext.h"
#include "view/text/playertext.h"

// The value of one placeholder in a sentence.
struct Phrase
{
    QString text;
    bool isYou = false; // in some languages, that changes the verb
};

// The coach's text. Each sentence is translated whole, so that every language can have its own word
// order.
class CoachText
{
    Q_DECLARE_TR_FUNCTIONS(CoachText)

public:
    explicit CoachText(Numbering numbering = Numbering::Reading, PlayerText players = PlayerText(),
                       bool citesLadder = true);

    // Whether to quote the five rules. It is false until the player starts those lessons.
    bool citesLadder() const { return m_citesLadder; }
    QString numbers(const Cells &cells) const;

    QString play(Cell move) const;
    QString couldHave(const Verdict &verdict) const;
    QString why(const Reason &reason) const;
    QString step(const Step &step) const;
    QString review(const Verdict &verdict) const;
    // Says why a move is wrong. It names the right move only for a missed win or block.
    QString refutation(const Verdict &verdict) const;
    // The same with the right move, using only the ladder's terms.
    QString correction(const Verdict &verdict) const;
    QString doesNotLose(Cell move) const;

    // The short forms of those, for a child. They rely on the drawing to show where.
    BubbleText briefHint(const Reason &reason) const;
    BubbleText briefBetterMove(const Verdict &verdict) const;
    static QString dottedMoveWasBetter() { return tr("The dotted move was better."); }
    BubbleText briefReview(const Verdict &verdict) const;
    BubbleText briefRefutation(const Verdict &verdict) const;
    BubbleText briefCorrection(const Verdict &verdict) const;

private:
    QString reasonOf(const Reason &reason) const;
    Phrase number(std::optional<Cell> cell) const;
    // The player as a subject: at the start of a sentence, and inside one.
    Phrase subjectAtStart(Mark mark) const;
    Phrase subject(Mark mark) const;

    Numbering m_numbering;
    PlayerText m_players;
    bool m_citesLadder;
};
