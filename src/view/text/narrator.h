#pragma once

#include "model/gamemodel.h"
#include "view/statusdisplay.h"

#include <QObject>

class Announcer;

namespace Ui {
class MainWindow;
}

// Tells the story of the game on show: each move, refusal and result, in writing and aloud.
class Narrator : public QObject
{
    Q_OBJECT

public:
    Narrator(Ui::MainWindow &ui, QWidget *window);

    void setModel(GameModel *model);
    StatusDisplay &status() { return m_status; }

    void speak(const QString &sentence);
    void speakStatus();
    void speakBoard();

private:
    QString spokenMove(Cell cell) const;
    QString refusalText(Refusal reason, Cell cell) const;
    void tell(const QString &event);
    void tellRefusal(Refusal reason, Cell cell);
    void tellNonDigit(const QString &text);

    Ui::MainWindow &m_ui;
    GameModel *m_model = nullptr;
    Announcer *m_announcer;
    StatusDisplay m_status;
};
