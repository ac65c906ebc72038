#pragma once

#include <QLabel>

// It paints the draws, between the two cards that show the wins. Its text() is the whole score, for
// a screen reader.
class ScoreLabel : public QLabel
{
    Q_OBJECT

public:
    using QLabel::QLabel;

    void setScore(qint64 draws, const QString &sentence);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    qint64 m_draws = 0;
};
