#pragma once

#include "core/coach/verdict.h"

#include <QWidget>

class PanelButton;

// The moves of a game under review, in a row between a back and a forward button.
class MoveStrip : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setMoves(const std::vector<Verdict> &verdicts, int current);

signals:
    void chosen(int index);

private:
    void createButtons();
    PanelButton *addButton(const QString &name);
    void choose(int index);

    PanelButton *m_previous = nullptr;
    PanelButton *m_next = nullptr;
    QList<PanelButton *> m_moves;
    int m_count = 0;
    int m_current = 0;
};
