#pragma once

#include "model/storage/progress.h"

#include <QWidget>

// A small picture of each task of a round, with a tick or a question mark.
class RoundPage : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setAttempts(const std::vector<Attempt> &attempts) { m_attempts = attempts; }
    QString inWords() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::vector<Attempt> m_attempts;
};
