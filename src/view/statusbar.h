#pragma once

#include "core/board.h"

#include <QStatusBar>

class GameModel;
class QLabel;

// Says whose turn it is, or how the game ended.
class StatusBar : public QStatusBar
{
    Q_OBJECT

public:
    explicit StatusBar(QWidget *parent = nullptr);

    void setModel(const GameModel *model);
    // It stands in for the turn or the result, unless it is empty.
    void setCaption(const QString &caption);

protected:
    void changeEvent(QEvent *event) override;

private:
    void showTurn(Mark mark);
    void showOutcome();
    void refresh();

    const GameModel *m_model = nullptr;
    QString m_caption;
    QLabel *m_status;
    QLabel *m_detail;
};
