#pragma once

#include "model/lineup.h"

#include <QPainterPath>
#include <QString>

class QPainter;
class QPalette;
class QWidget;

// The players' pictures, and their prizes.

enum class Mood { Calm, Thinking, Glad, Beaten };

// A computer level has a face, a named player their initial, and a guest just the mark.
struct Avatar
{
    Mark mark = Mark::X;
    QString name = {};
    Opponent level = Opponent::Human;
    Mood mood = Mood::Calm;
    bool isCoach = false;

    bool isPerson() const { return level == Opponent::Human && !isCoach; }
    bool isGuest() const { return isPerson() && name.isEmpty(); }
    bool operator==(const Avatar &) const = default;
};

Avatar avatarOf(Mark mark, const Lineup &lineup);

// Uses the widget's palette and font.
void paintAvatar(QPainter &painter, const QRectF &square, const Avatar &avatar,
                 const QWidget &widget);
void paintFace(QPainter &painter, const QRectF &square, Opponent level, Mood mood);
void paintCoach(QPainter &painter, const QRectF &square, bool isGlad);
// A mark on a dark disc, so that it shows on any background.
void paintMarkDisc(QPainter &painter, const QRectF &square, Mark mark, const QPalette &palette);
void paintMedal(QPainter &painter, const QRectF &square);
void paintCrown(QPainter &painter, const QRectF &area);
QPainterPath starIn(const QRectF &square);
void paintStar(QPainter &painter, const QRectF &square);
// A star that has yet to be earned.
void paintEmptyStar(QPainter &painter, const QRectF &square, const QColor &color);
