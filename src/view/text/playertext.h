#pragma once

#include "model/players/roster.h"

#include <QCoreApplication>

// What to call the player of each mark, and how their game stands.
class PlayerText
{
    Q_DECLARE_TR_FUNCTIONS(PlayerText)

public:
    explicit PlayerText(Lineup lineup = {});

    const Lineup &lineup() const { return m_lineup; }
    bool isComputer(Mark mark) const { return mark == m_lineup.computer; }
    // Whether the marks alone would not tell two people apart from one game to the next.
    bool needNumbers() const
    {
        return !m_lineup.computer && (m_lineup.swapsMarks || m_lineup.first != Mark::X);
    }

    // Isolates a right-to-left name, so that it is safe inside a sentence.
    static QString bidiIsolated(const QString &name);
    static QString nameError(Roster::NameError nameError);
    // The player's name, isolated in that way. Empty if there is none.
    QString enteredName(Mark mark) const;
    QString displayName(Mark mark) const;
    // As the subject: at the start of a sentence, and inside one. In Korean both forms include
    // their particle.
    QString subjectAtStart(Mark mark) const;
    QString subject(Mark mark) const;
    // The same, but with the mark in place of "you" and "the computer".
    QString nameOrMark(Mark mark) const;
    bool isCalledYou(Mark mark) const;

    QString turn(Mark mark) const;
    QString turnWithoutMark(Mark mark) const;
    QString win(Mark winner) const;
    QString outcome(const Board &board) const;
    QString score(const Score &score) const;

    // Whole sentences, for messages and speech. In Korean they differ from the status bar's text.
    QString sentence(const Board &board) const; // the turn or the result
    QString whoPlays() const;
    QString scoreSentence(const Score &score) const;
    static QString rows(const Board &board);

private:
    // One message, worded for each kind of player.
    struct Wordings
    {
        QString named;
        QString unnamed; // one of two people
        QString computer;
        QString you;
    };

    // Chick, Frog and the others have names. The computer in a lesson has none.
    bool isCharacter(Mark mark) const
    {
        return isComputer(mark) && m_lineup.level != Opponent::Human;
    }
    QString computerName() const;
    QString wordingFor(Mark mark, const Wordings &wordings) const;
    QString win(Mark winner, const QString &yourWin) const;

    Lineup m_lineup;
};
