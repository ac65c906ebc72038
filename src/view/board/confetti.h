#pragma once

#include "core/board.h"

#include <QVariantAnimation>
#include <QWidget>

// The joy of a win: small marks leap from the winning line and fall away. It takes no input.
// It is never shown or hidden, since that would have the whole board painted again.
class Confetti : public QWidget
{
    Q_OBJECT

public:
    explicit Confetti(QWidget *parent);

    void burst(Mark mark, const std::vector<Line> &lines);
    void stop();
    bool isFlying() const { return m_flight.state() == QAbstractAnimation::Running; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<QRectF> pieces() const;
    void advance();

    QVariantAnimation m_flight;
    Mark m_mark = Mark::X;
    std::vector<Line> m_lines;
    QList<QRectF> m_pieces;
};
