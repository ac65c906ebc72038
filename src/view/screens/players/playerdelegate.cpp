#include "view/screens/players/playerdelegate.h"

#include "view/screens/players/playerlistmodel.h"
#include "view/style/icons.h"
#include "view/style/painting.h"
#include "view/style/pictures.h"

#include <QBitArray>
#include <QPainter>

// Every size is a fraction of the card's height.
void PlayerDelegate::paintContent(QPainter &painter, const QRectF &card, const QColor &,
                                  const QModelIndex &index) const
{
    const Colors colors(list().palette());
    const qreal unit = card.height();
    const QString name = index.data(PlayerListModel::NameRole).toString();
    const QRectF picture = centredSquare(card.topLeft() + QPointF(0.47, 0.5) * unit, unit * 0.66);
    if (name.isEmpty()) {
        paintDisc(painter, picture, colors.muted);
        paintIcon(painter, Icon::Person, inset(picture, unit * 0.15),
                  colors.textColorOn(colors.muted));
    } else {
        paintAvatar(painter, picture, {.name = name}, list());
    }

    QRectF area = card.adjusted(unit * 0.92, unit * 0.07, -unit * 0.12, -unit * 0.1);
    const QRectF nameArea(area.topLeft(), QSizeF(area.width(), unit * 0.38));
    painter.setFont(boldFont(list().font()));
    painter.setPen(colors.text);
    if (name.isEmpty()) {
        const QStringList lines = index.data(PlayerListModel::GuestCaptionRole).toStringList();
        drawFittedText(painter, lines.at(0), nameArea.translated(0, -unit * 0.1), unit * 0.19,
                       Qt::AlignLeft);
        painter.setFont(list().font());
        drawFittedText(painter, lines.at(1), nameArea.translated(0, unit * 0.1), unit * 0.18,
                       Qt::AlignLeft);
    } else {
        drawElidedName(painter, index.data().toString(), nameArea, unit * 0.27, Qt::AlignLeft);
    }
    area.setTop(nameArea.bottom());
    paintProgress(painter, area, index);
}

void PlayerDelegate::paintProgress(QPainter &painter, const QRectF &area,
                                   const QModelIndex &index) const
{
    const Colors colors(list().palette());
    const QBitArray rules = index.data(PlayerListModel::PassedRulesRole).toBitArray();
    const QBitArray practice = index.data(PlayerListModel::PassedPracticeRole).toBitArray();
    const QBitArray stars = index.data(PlayerListModel::StarsRole).toBitArray();
    const qreal pitch = area.height() * 0.52;

    // A dot for each rule and then, after a gap, for each practice lesson.
    const qreal dotPitch = pitch * 0.53;
    QPointF centre(area.left() + dotPitch * 0.6, area.top() + area.height() * 0.22);
    for (const QBitArray &lessons : {rules, practice}) {
        for (qsizetype lesson = 0; lesson < lessons.size(); ++lesson) {
            if (lessons[lesson])
                paintDisc(painter, centredSquare(centre, dotPitch * 0.92), colors.good);
            else
                paintDot(painter, centredSquare(centre, dotPitch * 0.8), false, colors);
            centre.rx() += dotPitch;
        }
        centre.rx() += dotPitch * 0.6;
    }

    for (qsizetype column = 0; column < stars.size(); ++column) {
        const qreal x = area.left() + pitch * (column + 0.5);
        const QRectF star = centredSquare({x, area.top() + area.height() * 0.75}, pitch * 0.88);
        if (stars[column])
            paintStar(painter, star);
        else
            paintEmptyStar(painter, star, visibleOn(colors.card, colors.mutedOn(colors.card, 0.3)));
    }
    if (index.data(PlayerListModel::MedalRole).toBool()) {
        const qreal length = area.height() * 1.25;
        paintMedal(painter,
                   centredSquare({area.right() - length * 0.35, area.center().y()}, length));
    }
}
