#pragma once

#include <QWidget>

// How much of something has been done.
struct Meter
{
    int done = 0;
    int total = 1;

    bool operator==(const Meter &) const = default;
};

// Shows a few steps as dots, and many as a bar.
class MeterView : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    Meter meter() const { return m_meter; }
    void setMeter(Meter meter);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintDots(QPainter &painter) const;
    void paintBar(QPainter &painter) const;

    Meter m_meter;
};
