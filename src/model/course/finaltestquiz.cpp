#include "model/course/finaltestquiz.h"

FinalTestQuiz::FinalTestQuiz(Course &course, const ComputerSetup &setup)
    : Quiz(course, setup)
{
    m_computer.setPlay([this](const Board &board, Random &random) {
        return m_record.computersMove(board, random);
    });
}

void FinalTestQuiz::load()
{
    m_continued = m_course.lessonProgressOf(Lesson::FinalTest);
    m_record = m_course.progress().finalTest;
    if (Board::fromMoves(m_record.moves)->isOver()) // only in an edited file
        m_record.moves.clear();
    askNext();
}

void FinalTestQuiz::askNext()
{
    if (m_record.moves.empty())
        m_record.learner = m_record.trapsLeftFor(Mark::X).empty() ? Mark::O : Mark::X;
    ask({Board(), m_record.moves}, m_record.learner);
}

void FinalTestQuiz::showInstead(Cell move)
{
    Cells moves = withoutLast(m_game.moves());
    moves.push_back(move);
    m_game.resume(moves, m_game.computer());
}

Quiz::State FinalTestQuiz::judgeLastMove()
{
    const Board before = m_game.boardBeforeLastMove();
    const Cell move = m_game.moves().back();
    State state = m_game.board().isOver() ? Solved : Asking;
    if (before.turn() == m_record.learner) {
        m_record.answer(before, move);
        if (isBlunder(before, move))
            state = Wrong;
    }
    m_record.moves = state == Asking ? m_game.moves() : Cells();
    // The test is passed only at the end of a game, since any move may yet be a slip.
    m_course.saveFinalTest(m_record, state == Solved && m_record.trapsLeft() == 0, m_continued);
    return state;
}
