#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include <optional>

// Evenly scattered values from 0 to 1, without using the game's random generator.
qreal scattered(int number, qreal step);
// One scrap of paper. Its number decides its colour.
void paintConfettiPiece(QPainter &painter, const QRectF &square, qreal angle, int number);

// A transparent overlay that celebrates a win. It takes no input, so it delays nothing.
class Confetti : public QWidget
{
    Q_OBJECT

public:
    enum Kind { Paper, PaperAndStars, Fireworks };

    explicit Confetti(QWidget *parent);

    void burst(Kind kind);
    void stop();
    Kind kind() const { return m_kind; }
    bool isFlying() const { return m_animation.state() == QAbstractAnimation::Running; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Piece
    {
        QRectF square;
        qreal angle;
        int number; // which decides its colour and its shape
    };

    std::optional<Piece> pieceAt(int number, qreal seconds) const;
    void advance();

    QVariantAnimation m_animation;
    Kind m_kind = Paper;
    QList<Piece> m_pieces;
};
