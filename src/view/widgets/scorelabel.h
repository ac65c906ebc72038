#pragma once

#include "model/lineup.h"

#include <QLabel>

// Paints the score as "2 – 1", with the draws below it if there are any. Its text() has all three
// numbers, for a screen reader.
class ScoreLabel : public QLabel
{
    Q_OBJECT

public:
    using QLabel::QLabel;

    void setScore(const Score &score, const QString &sentence);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Score m_score;
};
