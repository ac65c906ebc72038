#include "view/modes/activity.h"

#include "model/gamemodel.h"
#include "ui_mainwindow.h"

Activity::Activity(Ui::MainWindow &ui, Narrator &narrator)
    : m_ui(ui)
    , m_narrator(narrator)
{
}

void Activity::arrange(BoardMode mode, const QList<QWidget *> &controls)
{
    QList<QWidget *> all{m_ui.scoreLabel, m_ui.taskLabel};
    for (const QWidget *row : {m_ui.header, m_ui.controls})
        all += row->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    const QWidget *focused = m_ui.board->window()->focusWidget();
    for (QWidget *control : std::as_const(all)) {
        // Left to itself, Qt would pass the focus to whichever control happens to come next.
        if (control == focused && !controls.contains(control))
            m_ui.board->setFocus();
        control->setVisible(controls.contains(control));
    }
    m_ui.board->setMode(mode);

    // A menu item or shortcut works when its button is there to be seen.
    const bool canMove = !game().board().isOver() && !game().isComputersTurn();
    const bool offersHint =
        controls.contains(m_ui.hintButton) || controls.contains(m_ui.showMeButton);
    m_ui.actionHint->setEnabled(offersHint && canMove);
    m_ui.actionUndo->setEnabled(controls.contains(m_ui.undoButton) && game().canUndo());
    m_ui.actionReview->setEnabled(controls.contains(m_ui.reviewButton));
    m_ui.actionBack->setEnabled(controls.contains(m_ui.backButton));
    if (focused && !focused->isEnabled())
        m_ui.board->setFocus();
}

void Activity::coach(const std::function<QString(const Sentences &)> &words, const Sketch &sketch)
{
    m_ui.board->setSketch(sketch);
    m_ui.messages->post(MessageArea::Coach, [words, board = m_ui.board] {
        return words(Sentences(board->numbering()));
    });
}

void Activity::hint()
{
    const Reason reason = hintFor(game().board());
    m_ui.board->focusCell(reason.move);
    coach([reason](const Sentences &say) { return say.hint(reason); }, sketchOfHint(reason));
}
