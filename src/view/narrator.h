#pragma once

#include "model/gamemodel.h"

#include <QObject>

class Announcer;
class QLabel;

namespace Ui {
class MainWindow;
}

// Tells the story of the game on show: in the status bar, in the players' badges, and aloud.
class Narrator : public QObject
{
    Q_OBJECT

public:
    Narrator(Ui::MainWindow &ui, QWidget *window);

    void setModel(GameModel *model);
    void refresh();
    // Stands in for the turn or result, until it is set to nothing or the model changes.
    void setCaption(const QString &caption);
    void speak(const QString &sentence);
    void speakStatus();
    void speakBoard();

private:
    QString playerName(Mark mark) const;
    QString status() const;
    QString detail() const;
    QString spokenStatus() const;
    QString spokenMove(Cell cell) const;
    QString refusalText(Refusal reason, Cell cell) const;
    void tell(const QString &event);
    void tellRefusal(Refusal reason, Cell cell);
    void tellNonDigit(const QString &text);

    Ui::MainWindow &m_ui;
    GameModel *m_model = nullptr;
    QString m_caption;
    Announcer *m_announcer;
    QLabel *m_statusLabel;
    QLabel *m_detailLabel;
};
