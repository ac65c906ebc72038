#include "view/board/lessonpicture.h"

#include "view/board/boardpainter.h"
#include "view/style/painting.h"
#include "view/style/pictures.h"

#include <QPainter>
#include <QWidget>

namespace {

// Y is a mark of yours, T is one of theirs, * is where to play, and ? is where not to.
std::string_view diagramOf(Lesson lesson)
{
    switch (lesson) {
    case Lesson::Win:
        return "Y*Y......";
    case Lesson::Block:
        return "TT*......";
    case Lesson::Centre:
        return "....*....";
    case Lesson::Side:
        return "T*..Y...T";
    case Lesson::Corner:
        return "*T..Y....";
    case Lesson::FinalTest:
        return {};
    case Lesson::MakeFork:
        return "Y...Y.*..";
    case Lesson::StopFork:
        return "*T.T.....";
    case Lesson::WinInThree:
        return "YT.**....";
    case Lesson::Opening:
        return "T...*....";
    case Lesson::Traps:
        return "T.?.Y.?.T";
    case Lesson::Mistakes:
        return "TT..Y...?";
    }
    Q_UNREACHABLE();
}

} // namespace

void paintLessonPicture(QPainter &painter, const QRectF &square, Lesson lesson, Mark learner,
                        const QWidget &widget)
{
    if (lesson == Lesson::FinalTest) {
        paintMedal(painter, square);
        return;
    }
    const BoardColors colors(widget.palette());
    const BoardShape shape(square);
    paintTiles(painter, shape, {}, widget.palette());
    for (const Cell cell : allCells) {
        const char symbol = diagramOf(lesson).at(cell - 1);
        const QRectF tile = shape.tile(cell);
        const QRectF inside = inset(tile, tile.width() * 0.23);
        if (symbol == 'Y') {
            paintMark(painter, learner, inside, colors.of(learner));
        } else if (symbol == 'T') {
            paintMark(painter, other(learner), inside, colors.of(other(learner)));
        } else if (symbol == '?') {
            paintBadge(painter, tile, Badge::QuestionMark, colors.bad, colors.background);
        } else if (symbol == '*') {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colors.good);
            painter.drawRoundedRect(tile, tile.width() / 6, tile.width() / 6);
            paintMark(painter, learner, inside, colors.background);
        }
    }
}
