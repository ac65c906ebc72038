#pragma once

#include "model/lineup.h"
#include "view/text/playerwords.h"
#include "view/widgets/meterview.h"

#include <QWidget>

class NameEdit;
class PanelButton;
class PlayerBadge;
class QLabel;
class ScoreLabel;

// The two players' cards, and between them the draws or a mode's progress. The first person is
// always on the left, whichever mark they have.
class PlayerStrip : public QWidget
{
    Q_OBJECT

public:
    struct Look
    {
        PlayerWords players;
        std::optional<Mark> toMove = {};
        std::optional<Mark> winner = {};
        Score score = {};
        QString progress = {};    // stands in for the score, unless it is empty
        QList<Meter> meters = {}; // a learner's, which take the place of the computer's card
        bool hasSeats = false;    // names can be given, and the marks exchanged
    };

    explicit PlayerStrip(QWidget *parent);

    void setLook(const Look &look);
    void setAboveBoard(bool isAboveBoard);
    void askForName(Mark mark, const QStringList &offered);
    void keepTypedName();

signals:
    void badgePressed(Mark mark);
    void swapPressed();
    void named(Seat seat, const QString &name);
    void wantsAllPlayers(Seat seat);
    void stoppedNaming();

protected:
    void resizeEvent(QResizeEvent *) override { arrange(); }
    void paintEvent(QPaintEvent *event) override;

private:
    PlayerBadge *badgeOf(Mark mark) const { return mark == Mark::X ? m_xBadge : m_oBadge; }
    Mark leftMark() const { return m_look.players.lineup().first; }
    void updateBadge(Mark mark);
    void arrange();
    QRect arrangeCards();
    void arrangeScore(const QRect &middle);
    void arrangeProgress(const QRect &middle);

    Look m_look;
    PlayerBadge *m_xBadge;
    PanelButton *m_swapButton;
    ScoreLabel *m_score;
    QLabel *m_progress;
    MeterView *m_meters;
    NameEdit *m_nameEdit;
    PlayerBadge *m_oBadge;
    bool m_isAboveBoard = true;
    Seat m_seat = Seat::Left;
};
