#pragma once

#include "model/lineup.h"
#include "view/widgets/meterview.h"

#include <QWidget>

class NameEdit;
class PanelButton;
class PlayerCard;
class QLabel;
class ScoreLabel;

// The two players' cards, and between them the score or a screen's title or progress. The first
// person is always on the left, whichever mark they have.
class Scoreboard : public QWidget
{
    Q_OBJECT

public:
    struct State
    {
        Lineup lineup;
        std::optional<Mark> toMove = {};
        std::optional<Mark> winner = {};
        Score score = {};
        QString title = {};              // if there is one, it is shown and the score is not
        std::optional<Meter> meter = {}; // a learner's progress, which hides the computer's card
        bool canChangePlayers = false;
    };

    explicit Scoreboard(QWidget *parent);

    void setState(const State &state);
    void setAboveBoard(bool isAboveBoard);
    void askForName(Mark mark, const QStringList &knownNames);
    void keepTypedName();

signals:
    void cardClicked(Mark mark);
    void swapPressed();
    void named(Seat seat, const QString &name);
    void renameRequested(Seat seat, const QString &name);
    void allPlayersRequested(Seat seat);
    void nameEditClosed();

protected:
    void resizeEvent(QResizeEvent *) override { arrange(); }
    void paintEvent(QPaintEvent *event) override;

private:
    PlayerCard *cardOf(Mark mark) const { return mark == Mark::X ? m_xCard : m_oCard; }
    Mark leftMark() const { return m_state.lineup.first; }
    void updateCard(Mark mark);
    void arrange();
    QRect arrangeCards();
    void arrangeScore(const QRect &middle);
    void arrangeProgress(const QRect &middle);

    State m_state;
    PlayerCard *m_xCard;
    PanelButton *m_swapButton;
    ScoreLabel *m_score;
    QLabel *m_progress;
    MeterView *m_meter;
    NameEdit *m_nameEdit;
    PlayerCard *m_oCard;
    bool m_isAboveBoard = true;
    Seat m_seat = Seat::Left;
};
