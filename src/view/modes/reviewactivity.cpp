#include "view/modes/reviewactivity.h"

#include "ui_mainwindow.h"
#include "view/text/narrator.h"

#include <algorithm>

ReviewActivity::ReviewActivity(Ui::MainWindow &ui, Narrator &narrator, const GameModel &finished)
    : Activity(ui, narrator)
    , m_moves(finished.moves())
    , m_computer(finished.computer())
    , m_verdicts(judgeGame(m_moves))
{
    connect(ui.moveStrip, &MoveStrip::chosen, this, &ReviewActivity::goTo);
}

void ReviewActivity::begin()
{
    goTo(firstOfNote().value_or(0));
    ui().moveStrip->setFocus();
}

// The first mistake or, failing that, the first slow win.
std::optional<int> ReviewActivity::firstOfNote() const
{
    auto found =
        std::find_if(m_verdicts.begin(), m_verdicts.end(), std::mem_fn(&Verdict::isMistake));
    if (found == m_verdicts.end()) {
        found = std::find_if(m_verdicts.begin(), m_verdicts.end(),
                             [](const Verdict &each) { return each.kind == Verdict::WinsLate; });
    }
    if (found == m_verdicts.end())
        return std::nullopt;
    return static_cast<int>(found - m_verdicts.begin());
}

void ReviewActivity::goTo(int index)
{
    m_index = index;
    m_game.resume(Cells(m_moves.begin(), m_moves.begin() + index + 1), m_computer);
    refresh();
    narrator().speakStatus();

    const Verdict verdict = m_verdicts.at(index);
    const bool isFlawless = index == 0 && !firstOfNote();
    const auto words = [verdict, isFlawless](const Sentences &say) {
        return isFlawless ? tr("A flawless game: nobody gave away a win or a draw.")
                          : say.review(verdict);
    };
    coach(words, sketchOfReview(verdict));
}

void ReviewActivity::refresh()
{
    ui().moveStrip->setMoves(m_verdicts, m_index);
    narrator().status().setCaption(
        tr("Reviewing move %1 of %2").arg(m_index + 1).arg(m_moves.size()));
    arrange(BoardMode::ReadOnly,
            {ui().moveStrip, ui().scoreLabel, ui().retryButton, ui().backButton});
}
