#include "view/screens/course/slides.h"

Explanation Slides::of(Lesson lesson, const CoachText &coachText)
{
    if (lesson == Lesson::Side)
        return whySideComesBeforeCorner(coachText);
    if (lesson == Lesson::MakeFork)
        return trickThatBeatsOwl(coachText);
    return {};
}

Explanation Slides::whySideComesBeforeCorner(const CoachText &coachText)
{
    constexpr Cell corner = 3;
    constexpr Cell block = 7;
    CoachMessage suppose;
    suppose.brief = {tr("What if you take a corner?")};
    suppose.text = tr("You are O. A corner is often good, but not here. Say you play %1.")
                       .arg(coachText.numbers({corner}));
    suppose.overlay.previews[corner] = {Mark::O};
    suppose.overlay.badCell = corner;

    const Board example = Board::fromText(planOf(Lesson::Side).example).value();
    CoachMessage loss;
    loss.brief = {tr("They get two ways to win!")};
    loss.text = tr("They block at %1, and then have two ways to win. You can stop only one.")
                    .arg(coachText.numbers({block}));
    loss.overlay.lines = overlayForReason(hintFor(example.after(corner))).lines;
    loss.overlay.previews = {{corner, {Mark::O}}, {block, {Mark::X}}};
    loss.overlay.badCell = corner;
    return {suppose, loss};
}

// The example is the position after 5, 9, 1 and 2. These slides show how X got there.
Explanation Slides::trickThatBeatsOwl(const CoachText &coachText)
{
    CoachMessage centre;
    centre.brief = {tr("This trick can beat Owl!"), tr("Go first, and take the centre.")};
    centre.text = tr("This trick can beat Owl. You are X. First take the centre, %1.")
                      .arg(coachText.numbers({5}));
    centre.overlay = overlayForMove(5, Mark::X);
    centre.overlay.erasedCells = {5, 9, 1, 2};

    CoachMessage corner;
    corner.brief = {tr("They take a corner."), tr("You take the corner across from it.")};
    corner.text =
        tr("They take a corner, %1. Take the corner across from it, %2. Then look for a fork.")
            .arg(coachText.numbers({9}), coachText.numbers({1}));
    corner.overlay = overlayForMove(1, Mark::X);
    corner.overlay.erasedCells = {1, 2};
    return {centre, corner};
}
