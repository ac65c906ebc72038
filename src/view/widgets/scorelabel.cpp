#include "view/widgets/scorelabel.h"

#include "view/style/colors.h"
#include "view/style/letters.h"

#include <QPainter>

ScoreLabel::ScoreLabel(QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
}

void ScoreLabel::setScore(const Score &score, Mark left, const QString &sentence)
{
    if (std::exchange(m_left, left) != left)
        update();
    m_score = score;
    setText(sentence);
}

void ScoreLabel::paintEvent(QPaintEvent *)
{
    const Colors colors(palette());
    const int third = width() / 3;
    const QRect left(0, 0, third, height());
    const QRect middle(third, 0, width() - 2 * third, height());
    const QRect right(width() - third, 0, third, height());

    QPainter painter(this);
    QFont large = withSize(font(), std::min(ems(this, 2.7), height() * 4 / 5));
    large.setBold(true);
    painter.setFont(
        shrunkToFit(large, QString::number(std::max(m_score.wins, m_score.losses)), left.size()));
    painter.setPen(readableOn(colors.window, colors.of(m_left)));
    painter.drawText(left, Qt::AlignCenter, QString::number(m_score.wins));
    painter.setPen(readableOn(colors.window, colors.of(other(m_left))));
    painter.drawText(right, Qt::AlignCenter, QString::number(m_score.losses));

    const QString draws = tr("Draws\n%1").arg(m_score.draws);
    painter.setFont(shrunkToFit(font(), draws, middle.size()));
    painter.setPen(readableOn(colors.window,
                              mix(colors.window, colors.text, colors.isHighContrast ? 1 : 0.7)));
    painter.drawText(middle, Qt::AlignCenter, draws);
}
