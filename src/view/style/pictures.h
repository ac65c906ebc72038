#pragma once

#include "model/lineup.h"

#include <QPainterPath>
#include <QString>

class QPainter;
class QWidget;

// The players' pictures, and their prizes.

enum class Mood { Calm, Thinking, Glad, Beaten };

// A level has a face, and a person a disc with their first letter. A guest has just the mark.
struct Avatar
{
    Mark mark = Mark::X;
    QString name = {};
    Opponent level = Opponent::Human;
    Mood mood = Mood::Calm;

    bool isGuest() const { return name.isEmpty() && level == Opponent::Human; }
    bool operator==(const Avatar &) const = default;
};

Avatar avatarOf(Mark mark, const Lineup &lineup);

// It takes its colours and its font from that widget.
void paintAvatar(QPainter &painter, const QRectF &square, const Avatar &avatar,
                 const QWidget &style);
void paintFace(QPainter &painter, const QRectF &square, Opponent level, Mood mood);
void paintMedal(QPainter &painter, const QRectF &square);
void paintCrown(QPainter &painter, const QRectF &area);
QPainterPath starIn(const QRectF &square);
void paintStar(QPainter &painter, const QRectF &square);
// A star that has yet to be earned.
void paintEmptyStar(QPainter &painter, const QRectF &square, const QColor &color);
