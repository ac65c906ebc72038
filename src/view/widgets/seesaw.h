#pragma once

#include <QWidget>

// The picture of a draw: X and O, in balance.
class Seesaw : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent *event) override;
};
