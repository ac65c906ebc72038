#pragma once

#include "model/gamemodel.h"
#include "view/text/gametext.h"

#include <QPointer>
#include <QStatusBar>

class QLabel;

// Says whose turn it is, or how the game ended. It learns both from the GameModel's signals.
class StatusBar : public QStatusBar
{
    Q_OBJECT

public:
    explicit StatusBar(QWidget *parent = nullptr);

    void setModel(const GameModel *model);

    // A basic game needs nothing below this line.

    // Other texts can call the players by their names.
    struct Texts
    {
        QString turnOfX = GameText::turn(Mark::X);
        QString turnOfO = GameText::turn(Mark::O);
        QString winOfX = GameText::win(Mark::X);
        QString winOfO = GameText::win(Mark::O);
        QString fixed = {};      // if this is not empty, it is shown whatever the game does
        bool showsDetail = true; // the move number, or the winning line

        bool operator==(const Texts &) const = default;
    };
    void setTexts(const Texts &texts);

protected:
    bool event(QEvent *event) override;

private:
    void showTurn(Mark mark);
    void showOutcome(Outcome outcome);
    void refresh();
    void display(const QString &status, const QString &detail);

    QPointer<const GameModel> m_model;
    Texts m_texts;
    QLabel *m_status;
    QLabel *m_detail;
};
