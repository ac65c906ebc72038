#pragma once

#include "core/board.h"

#include <QWidget>

// How much of something has been done.
struct Meter
{
    int done = 0;
    int total = 1;
    std::optional<Mark> mark = {}; // where each mark has a meter of its own

    bool operator==(const Meter &) const = default;
};

// Meters side by side, for someone who cannot read yet: a few steps as dots, and many as a bar.
class MeterView : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    const QList<Meter> &meters() const { return m_meters; }
    void setMeters(const QList<Meter> &meters);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintDots(QPainter &painter, const QRectF &area, const Meter &meter) const;
    void paintBar(QPainter &painter, QRectF area, const Meter &meter) const;

    QList<Meter> m_meters;
};
