#include "view/widgets/playerstrip.h"

#include "view/style/letters.h"
#include "view/text/status.h"
#include "view/widgets/playerbadge.h"

#include <QLabel>

PlayerStrip::PlayerStrip(QWidget *parent)
    : QWidget(parent)
    , m_xBadge(new PlayerBadge(Mark::X, this))
    , m_score(new QLabel(this))
    , m_progress(new QLabel(this))
    , m_oBadge(new PlayerBadge(Mark::O, this))
{
    m_xBadge->setObjectName("xBadge");
    m_score->setObjectName("scoreLabel");
    m_progress->setObjectName("taskLabel");
    m_oBadge->setObjectName("oBadge");
    for (QLabel *label : {m_score, m_progress}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
    }
}

void PlayerStrip::setPlayers(const GameModel &game, std::optional<Mark> subject)
{
    const Board board = game.board();
    const std::optional<Mark> lit =
        board.isOver() ? board.winner() : subject.value_or(board.turn());
    m_xBadge->setPlayer(Status::playerName(game, Mark::X), lit == Mark::X);
    m_oBadge->setPlayer(Status::playerName(game, Mark::O), lit == Mark::O);
}

void PlayerStrip::setScore(const QString &score)
{
    m_score->setText(score);
    arrange();
}

void PlayerStrip::setProgress(const QString &progress)
{
    m_progress->setText(progress);
    m_progress->setVisible(!progress.isEmpty());
    m_score->setVisible(progress.isEmpty());
    arrange();
}

void PlayerStrip::resizeEvent(QResizeEvent *)
{
    arrange();
}

void PlayerStrip::arrange()
{
    const int badge = ems(this, 7);
    m_xBadge->setGeometry(0, 0, badge, height());
    m_oBadge->setGeometry(width() - badge, 0, badge, height());
    const QRect middle = rect() - QMargins(badge + 4, 0, badge + 4, 0);
    for (QLabel *label : {m_score, m_progress}) {
        label->setGeometry(middle);
        label->setFont(shrunkToFit(font(), label->text(), middle.size()));
    }
}
