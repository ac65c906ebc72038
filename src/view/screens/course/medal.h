#pragma once

#include <QLabel>
#include <QVariantAnimation>

// The prize for passing the final test, beside the words of what that proves.
class Medal : public QLabel
{
    Q_OBJECT

public:
    explicit Medal(QWidget *parent);

    // The medal springs up.
    void celebrate() { m_arrival.start(); }
    bool isCelebrating() const { return m_arrival.state() == QAbstractAnimation::Running; }

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QVariantAnimation m_arrival;
};
