#pragma once

#include "core/coach/ladder.h"

#include <QWidget>

// The five rules, drawn as a ladder. If the widget is tall enough, the ladder is vertical and shows
// each rule in full. Otherwise it is horizontal and shows only their names.
class LadderView : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    // The instructions, then one rule per line.
    static QString toText();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintVertical(QPainter &painter) const;
    void paintHorizontal(QPainter &painter) const;
    QRectF ladderArea(qreal maxHeight) const;
    QPen ladderPen(qreal widthInEms) const;
    void paintRung(QPainter &painter, const QRectF &card) const;
    void paintText(QPainter &painter, const QRectF &area, const QString &text,
                   Qt::Alignment alignment) const;
};
