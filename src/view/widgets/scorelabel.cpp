#include "view/widgets/scorelabel.h"

#include "view/style/painting.h"

#include <QPainter>

void ScoreLabel::setScore(const Score &score, const QString &sentence)
{
    m_score = score;
    setText(sentence);
}

void ScoreLabel::paintEvent(QPaintEvent *)
{
    if (m_score.isEmpty())
        return;
    const Colors colors(palette());
    QRectF wins = rect().adjusted(2, 0, -2, 0);
    QPainter painter(this);
    if (m_score.draws > 0) {
        QRectF draws = wins;
        wins.setHeight(height() * 0.62);
        draws.setTop(wins.bottom());
        painter.setPen(colors.muted);
        drawFittedText(painter, tr("Draws: %1").arg(m_score.draws), draws,
                       std::min<qreal>(ems(this, 0.85), draws.height()));
    }
    painter.setPen(colors.text);
    painter.setFont(boldFont(font()));
    const QString text = QStringLiteral("%1 – %2").arg(m_score.wins).arg(m_score.losses);
    drawFittedText(painter, text, wins, std::min<qreal>(ems(this, 1.7), wins.height() * 0.9));
}
