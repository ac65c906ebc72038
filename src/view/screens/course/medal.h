#pragma once

#include <QLabel>
#include <QVariantAnimation>

// The prize for passing the final test, above a sentence that says what it proves.
class Medal : public QLabel
{
    Q_OBJECT

public:
    explicit Medal(QWidget *parent);

    // The medal springs up.
    void celebrate() { m_animation.start(); }
    bool isCelebrating() const { return m_animation.state() == QAbstractAnimation::Running; }

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QVariantAnimation m_animation;
};
