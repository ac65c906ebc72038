#pragma once

#include <QImage>
#include <QString>

class QWidget;

// The medal as a page to print, with the full wording of the five rules.
struct Certificate
{
    QString title;
    QString claim;
    QString footer;

    QString toText() const;
    // An A4 sheet in black on white, whatever the window's colours. It uses the widget's font.
    QImage toImage(const QWidget &widget) const;
};
