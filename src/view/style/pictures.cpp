#include "view/style/pictures.h"

#include "model/players/names.h"
#include "model/storage/keys.h"
#include "view/style/painting.h"

#include <QCache>
#include <QPainter>
#include <QWidget>

using namespace Qt::StringLiterals;

namespace {

// QPainter's scaling is too rough for a large reduction. QPixmapCache could cache the results, but
// its timer would wake an idle game.
void paintFile(QPainter &painter, const QRectF &square, const QString &file)
{
    static QCache<QString, QImage> scaled(32);
    const int pixels = qRound(square.width() * painter.device()->devicePixelRatio());
    const QString key = file + QString::number(pixels);
    if (!scaled.contains(key)) {
        const QImage original =
            QImage(file, "PNG").convertToFormat(QImage::Format_ARGB32_Premultiplied);
        scaled.insert(key, new QImage(original.scaledToWidth(pixels, Qt::SmoothTransformation)));
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(square.toRect(), *scaled[key]);
}

// Each face comes in two sizes, since the small one loads much faster.
void paintFaceFile(QPainter &painter, const QRectF &square, const QString &name)
{
    const qreal pixels = square.width() * painter.device()->devicePixelRatio();
    paintFile(painter, square, u":/faces/%1-%2.png"_s.arg(name).arg(pixels <= 112 ? 112 : 448));
}

} // namespace

Avatar avatarOf(Mark mark, const Lineup &lineup)
{
    if (mark == lineup.computer)
        return {.mark = mark,
                .level = lineup.level == Opponent::Human ? Opponent::Perfect : lineup.level};
    return {.mark = mark, .name = lineup.nameOf(mark)};
}

void paintAvatar(QPainter &painter, const QRectF &square, const Avatar &avatar,
                 const QWidget &widget)
{
    const Colors colors(widget.palette());
    const BoardColors board(widget.palette());
    const qreal length = square.width();
    if (!avatar.name.isEmpty()) {
        const QColor background = colors.ofName(avatar.name);
        paintDisc(painter, square, background);
        painter.setPen(colors.textColorOn(background));
        painter.setFont(boldFont(widget.font()));
        drawFittedText(painter, firstLetterOf(avatar.name), inset(square, length / 6), length / 2);
        return;
    }
    if (avatar.isGuest()) {
        paintMarkDisc(painter, square, avatar.mark, widget.palette());
        return;
    }
    paintDisc(painter, square, board.tile);
    paintFace(painter, inset(square, length * 0.09), avatar.level, avatar.mood);
}

void paintMarkDisc(QPainter &painter, const QRectF &square, Mark mark, const QPalette &palette)
{
    const BoardColors board(palette);
    paintDisc(painter, square, board.tile);
    paintMark(painter, mark, inset(square, square.width() * 0.29), board.of(mark));
}

void paintCoach(QPainter &painter, const QRectF &square, bool isGlad)
{
    paintFaceFile(painter, square, isGlad ? u"coach-glad"_s : u"coach-calm"_s);
}

void paintFace(QPainter &painter, const QRectF &square, Opponent level, Mood mood)
{
    constexpr std::array moods{u"calm", u"thinking", u"glad", u"beaten"};
    const QStringView moodWord = moods.at(static_cast<size_t>(mood));
    paintFaceFile(painter, square, u"%1-%2"_s.arg(keyFor(opponentKeys, level), moodWord));
}

void paintMedal(QPainter &painter, const QRectF &square)
{
    paintFile(painter, square, u":/icons/medal.png"_s);
}

// It is drawn 10 wide and 7 high.
void paintCrown(QPainter &painter, const QRectF &area)
{
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(area.width() / 10, area.height() / 7);
    painter.setPen(roundPen(nightBlue, 0.55));
    painter.setBrush(QColor(gold));
    painter.drawPolygon(QPolygonF(
        {{1.2, 6.6}, {0.4, 1.4}, {3.1, 3.5}, {5, 0.4}, {6.9, 3.5}, {9.6, 1.4}, {8.8, 6.6}}));
    painter.restore();
}

QPainterPath starIn(const QRectF &square)
{
    const QPointF centre = square.center() + QPointF(0, square.height() * 0.04);
    QPolygonF corners;
    for (int corner = 0; corner < 10; ++corner) {
        const bool isTip = corner % 2 == 0;
        const qreal reach = square.width() * (isTip ? 0.5 : 0.25);
        corners << centre + QLineF::fromPolar(reach, 90 + 36 * corner).p2();
    }
    QPainterPath star;
    star.addPolygon(corners);
    star.closeSubpath();
    return star;
}

void paintStar(QPainter &painter, const QRectF &square)
{
    painter.setPen(roundPen(darkGold, std::max(square.width() * 0.06, 1.0)));
    painter.setBrush(QColor(gold));
    painter.drawPath(starIn(square));
}

void paintEmptyStar(QPainter &painter, const QRectF &square, const QColor &color)
{
    painter.strokePath(starIn(square), roundPen(color, std::max(square.width() * 0.07, 1.0)));
}
