#pragma once

#include "model/gamemodel.h"
#include "view/text/players.h"
#include "view/text/speech.h"

#include <QObject>

#include <functional>

class Announcer;
class BoardView;

// Tells a screen reader the story of the game on show, and puts each refusal into words.
class Narrator : public QObject
{
    Q_OBJECT

public:
    // The words that go with the board on show.
    struct Words
    {
        Players players;
        QString caption;
        QString progress;
        QString coach;
        QString notice;
        QString wayOn;
        QString score;       // only of the game that counts
        bool isTask = false; // whose question and verdict take the place of the turn and result
    };

    Narrator(const BoardView &board, QWidget *window);

    void setModel(const GameModel *model);
    void follow(Speech speech, const Words &words);
    void speak(const QString &sentence);
    void warn(const QString &sentence);
    // Says who plays and how the game stands, after those words.
    void introduce(const QString &lead);
    // Speaks the board, the last move, the turn and the score, and shows the same words.
    void describeBoard();
    void tellPlayers();
    // An answer to a click or key that changes nothing on the board. It is spoken, and shown until
    // something else happens.
    void reply(const std::function<QString()> &words);
    void refuse(const std::function<QString()> &words);
    QString lastReply() const { return m_reply ? m_reply() : QString(); }

signals:
    void refused();
    void replyChanged();

private:
    QString spokenMove(Cell cell) const;
    QString refusalText(Refusal reason, Cell cell) const;
    QString status() const;
    QString boardInWords() const;
    void tellMove(Cell cell, Mark mark);
    void tell(const QString &event);
    void tellRefusal(Refusal reason, Cell cell);
    void tellNewGame();
    void tellNonDigit(const QString &text);
    void tellNumLock();
    void tellEdge(Qt::Edge edge);
    void forgetReply();

    const BoardView &m_board;
    const GameModel *m_model = nullptr;
    Announcer *m_announcer;
    Words m_words;
    std::function<QString()> m_reply; // a function, so that it follows language and numbering
};
