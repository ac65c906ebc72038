#pragma once

#include "view/widgets/resultbanner.h"

#include <QWidget>

class BoardView;
class Confetti;
class MessageArea;
class Screen;
class Scoreboard;
struct Scene;

// The middle of the window. It holds the board, the players and the messages, and places the
// mode's heading and panel around them. Qt's layouts would move the board whenever a text changed.
class Stage : public QWidget
{
    Q_OBJECT

public:
    explicit Stage(QWidget *parent = nullptr);

    Scoreboard &players() const { return *m_players; }
    BoardView &board() const { return *m_board; }

    // Shows the mode. The one before is taken out of the window, whole.
    void setMode(Screen *mode);
    void present(const Scene &scene, const QString &reply, const QStringList &warnings);
    void celebrate(Result::Kind occasion);
    // Gives the focus to the board or, while a page covers that, to the panel.
    void takeFocus();
    void setWide(bool isWide);

protected:
    bool event(QEvent *event) override;

private:
    int eased(qreal lowEms, qreal usualEms) const;
    void arrange();
    void arrangeTall();
    void arrangeWide();
    QRect placeHeadingAndButtons(QRect column);
    void placeWidePage(const QRect &area, const QRect &square);
    void placeColumnBesideSheet(QRect area);
    void placeAside(const QRect &area, bool isItsOwn);
    void placeBoardAndMessages(const QRect &area, int longestBoard);
    void placeSheet(const QRect &area);
    QRect mirrored(const QRect &area) const;
    QWidget *centrepiece() const;

    Scoreboard *m_players;
    BoardView *m_board;
    MessageArea *m_messages;
    Confetti *m_confetti;
    Screen *m_mode = nullptr;
    bool m_isWide = false;
};
