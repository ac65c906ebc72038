#pragma once

#include "view/widgets/messages.h"

#include <QVariantAnimation>
#include <QWidget>

// The face beside the speech bubble: an opponent, the coach or a person.
class SpeakerView : public QWidget
{
    Q_OBJECT

public:
    explicit SpeakerView(QWidget *parent);

    const Avatar &speaker() const { return m_speaker; }
    void setSpeaker(const Avatar &speaker, Result::Kind result);
    // A face springs up. The seesaw of a draw rocks, and comes to rest.
    void animate() { m_animation.start(); }
    bool isAnimating() const { return m_animation.state() == QAbstractAnimation::Running; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintSpeaker(QPainter &painter, const QRectF &square) const;
    void paintSeesaw(QPainter &painter, qreal time) const;

    Avatar m_speaker;
    Result::Kind m_result = Result::None;
    QVariantAnimation m_animation;
};
