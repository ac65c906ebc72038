#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include <optional>

// From 0 to 1, spread evenly but in no order. It leaves the game's own generator alone.
qreal scattered(int number, qreal step);
// One scrap of paper. Its number decides its colour.
void paintConfettiPiece(QPainter &painter, const QRectF &square, qreal angle, int number);

// A sheet of glass over the window, for the joy of a win. It takes no input, so it delays nothing.
class Confetti : public QWidget
{
    Q_OBJECT

public:
    enum Kind { Paper, PaperAndStars, Fireworks };

    explicit Confetti(QWidget *parent);

    void burst(Kind kind);
    void stop();
    Kind kind() const { return m_kind; }
    bool isFlying() const { return m_flight.state() == QAbstractAnimation::Running; }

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

    QVariantAnimation m_flight;
    Kind m_kind = Paper;
    QList<Piece> m_pieces;
};
