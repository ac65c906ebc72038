#pragma once

#include "core/board.h"

#include <QCoreApplication>

// Who plays each mark, and what to call them.
class Players
{
    Q_DECLARE_TR_FUNCTIONS(Players)

public:
    explicit Players(std::optional<Mark> computer = {});

    // As the one who acts in a sentence: at its start, and further on. Such a sentence keeps to
    // verbs that suit "you" and "X" alike. In Korean both forms carry their own particle.
    QString opening(Mark mark) const;
    QString within(Mark mark) const;

private:
    std::optional<Mark> m_computer;
};
