#pragma once

#include "core/solver.h"

#include <QPushButton>
#include <QVariantAnimation>

// Everything that one cell shows. BoardView decides it; the button only paints it.
struct CellLook
{
    int number = 0;
    bool showsNumber = true;
    std::optional<Mark> mark;
    std::optional<Mark> markOnHover;
    bool isLastMove = false;
    bool isInWinningLine = false;
    bool isDimmed = false;

    std::optional<Result> outlook; // where a move here leads
    bool isCoached = false;        // the coach is naming cells, so every one shows its number
    std::optional<Mark> ghost;
    bool isGood = false;
    std::optional<Mark> goodFor;
    bool isBad = false;

    bool operator==(const CellLook &) const = default;
};

class CellButton : public QPushButton
{
    Q_OBJECT

public:
    explicit CellButton(QWidget *parent);

    const CellLook &look() const { return m_look; }
    void setLook(const CellLook &look);
    void animateMark();

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool hitButton(const QPoint &position) const override;

private:
    CellLook m_look;
    QVariantAnimation m_drawing;
};
