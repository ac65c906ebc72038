#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include <optional>

// A transparent overlay that celebrates a win. It takes no input, so it delays nothing.
class Confetti : public QWidget
{
    Q_OBJECT

public:
    enum Kind { Paper, PaperAndStars, Fireworks };

    explicit Confetti(QWidget *parent);

    void burst(Kind kind);
    // Sends one big star from one area of the window to another, during a burst.
    void sendStar(const QRect &from, const QRect &to);
    void stop();
    Kind kind() const { return m_kind; }
    bool isFlying() const { return m_animation.state() == QAbstractAnimation::Running; }
    bool isStarFlying() const { return m_star.state() == QAbstractAnimation::Running; }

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
    QVariantAnimation m_star; // its value is where the star is
};
