#pragma once

#include "view/text/bubbletext.h"

#include <QLabel>

// A bold headline with a plain line below it. Its text() has both.
class BubbleLabel : public QLabel
{
    Q_OBJECT

public:
    // The headline is that many times the size of the line.
    BubbleLabel(const char *name, qreal headlineScale, QWidget *parent);

    const BubbleText &bubbleText() const { return m_text; }
    void setBubbleText(const BubbleText &text);
    // With an invalid colour, the headline has that of ordinary text.
    void setHeadlineColor(const QColor &color);
    // The size that it needs if its line has a font of that many pixels.
    QSize sizeFor(int pixels, int maxWidth) const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QFont headlineFont(int pixels) const;

    BubbleText m_text;
    qreal m_headlineScale;
    QColor m_headlineColor;
};
