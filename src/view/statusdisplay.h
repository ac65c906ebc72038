#pragma once

#include "core/board.h"

#include <QCoreApplication>

class GameModel;
class QLabel;

namespace Ui {
class MainWindow;
}

// Shows whose turn it is, or the result: in the status bar, the players' badges and under the
// board.
class StatusDisplay
{
    Q_DECLARE_TR_FUNCTIONS(StatusDisplay)

public:
    explicit StatusDisplay(Ui::MainWindow &ui);

    void setModel(const GameModel *model);
    // Stands in for the turn or result, until it is set to nothing or there is another model.
    void setCaption(const QString &caption);
    void refresh();
    // The same news, fit to be read aloud.
    QString sentence() const;

private:
    QString playerName(Mark mark) const;
    QString status() const;
    QString detail() const;

    Ui::MainWindow &m_ui;
    const GameModel *m_model = nullptr;
    QString m_caption;
    QLabel *m_statusLabel;
    QLabel *m_detailLabel;
};
