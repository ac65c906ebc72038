#include "view/widgets/scorelabel.h"

#include "view/style/painting.h"

#include <QPainter>

void ScoreLabel::setScore(qint64 draws, const QString &sentence)
{
    m_draws = draws;
    setText(sentence);
}

void ScoreLabel::paintEvent(QPaintEvent *)
{
    const qreal line = std::min<qreal>(height() / 2.0, ems(this, 1.3));
    const QRectF upper(1, height() / 2.0 - line, width() - 2, line);
    QPainter painter(this);
    painter.setPen(Colors(palette()).muted);
    drawFittedText(painter, tr("Draws"), upper, line * 0.72);
    painter.setFont(boldFont(font()));
    drawFittedText(painter, QString::number(m_draws), upper.translated(0, line), line * 0.9);
}
