#pragma once

class QColor;
class QPainter;
class QRectF;

// The small drawings on buttons, for someone who cannot read the words yet.
enum class Icon {
    Again,
    Back,
    Bin,
    Bulb,
    Cap,
    Clock,
    Code,
    Copy,
    Flag,
    Lens,
    More,
    Next,
    Pencil,
    People,
    Person,
    Play,
    Plus,
    Question,
    Save,
    Swap,
    Tick,
    Undo,
};

void paintIcon(QPainter &painter, Icon icon, const QRectF &square, const QColor &color);
