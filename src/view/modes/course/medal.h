#pragma once

#include <QWidget>

// The prize for passing the final test.
class Medal : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent *event) override;
};
