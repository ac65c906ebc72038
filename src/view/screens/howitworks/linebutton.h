#pragma once

#include "core/numbering.h"
#include "view/widgets/panelbutton.h"

// One of the eight lines: a small picture of where it lies, its cells' numbers, and what they hold.
class LineButton : public PanelButton
{
    Q_OBJECT

public:
    struct State
    {
        Board board;
        Numbering numbering = Numbering::Reading;
        bool isHighlighted = false; // it has been found complete
        bool isCurrent = false;     // it is drawn on the board
        bool isWaiting = false;     // Step has not reached it
    };

    LineButton(const Line &line, QWidget *parent);

    const Line &line() const { return m_line; }
    const State &state() const { return m_state; }
    void setState(const State &state);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    // On mouse hover or keyboard focus.
    void pointedAt();
    void left();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void paintPicture(QPainter &painter, const QRectF &square, const QColor &background) const;
    void paintContent(QPainter &painter, const QRectF &area, Cell cell,
                      const QColor &background) const;

    Line m_line;
    State m_state;
};
