#pragma once

#include "view/style/pictures.h"

#include <QVariantAnimation>
#include <QWidget>

class TitleLabel;

// How a game or a task has ended.
struct Result
{
    enum Kind {
        None,
        Win, // these four show the avatar
        Loss,
        Star,
        AllStars,
        Draw,
        RightAnswer,
        Passed,
    };

    Kind kind = None;
    QString text = {};
    Avatar avatar = {};

    bool operator==(const Result &) const = default;
};

// A result in large text, with its picture.
class ResultBanner : public QWidget
{
    Q_OBJECT

public:
    explicit ResultBanner(QWidget *parent);

    const Result &result() const { return m_result; }
    void setResult(const Result &result);
    // Its preferred height, up to maxHeight.
    int heightWithin(int maxHeight) const;
    // The picture springs up; that of a draw rocks, and comes to rest.
    void animate() { m_animation.start(); }
    bool isAnimating() const { return m_animation.state() == QAbstractAnimation::Running; }

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;

private:
    void arrange();
    void paintPrize(QPainter &painter, const QRectF &square) const;
    void paintConfetti(QPainter &painter, qreal time) const;
    void paintSeesaw(QPainter &painter, qreal time) const;

    TitleLabel *m_label;
    Result m_result;
    QRectF m_picture;
    QVariantAnimation m_animation;
};
