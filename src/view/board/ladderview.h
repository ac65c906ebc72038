#pragma once

#include "core/coach/ladder.h"

#include <QWidget>

// The ladder as one picture. Where there is room it stands, with its sentence on each rung. Or else
// it lies, with a word on each.
class LadderView : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    // How it is used, and then its rungs, one to a line.
    static QString toText();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintVertical(QPainter &painter) const;
    void paintHorizontal(QPainter &painter) const;
    QRectF roomUpTo(qreal maxHeight) const;
    QPen ladderPen(qreal widthInEms) const;
    void paintRung(QPainter &painter, const QRectF &card) const;
    void paintWords(QPainter &painter, const QRectF &area, const QString &text,
                    Qt::Alignment alignment) const;
};
