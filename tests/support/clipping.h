#pragma once

#include "view/widgets/bubblelabel.h"
#include "view/widgets/screenreader.h"
#include "view/widgets/titlelabel.h"

#include <QAbstractButton>
#include <QDebug>
#include <QLabel>
#include <QMenuBar>
#include <QScrollArea>

inline QSize roomNeededBy(const QWidget *widget)
{
    if (widget->inherits("ScoreLabel")) // it paints the numbers, not its text, and they shrink
        return {widget->fontMetrics().height() / 2, widget->fontMetrics().height()};
    if (const auto *bubble = qobject_cast<const BubbleLabel *>(widget))
        return bubble->sizeFor(bubble->font().pixelSize(), bubble->width());
    if (const auto *title = qobject_cast<const TitleLabel *>(widget)) {
        // Its letters shrink to fit, but never to less than ordinary ones may.
        QFont letters = title->fittedFont();
        letters.setPixelSize(std::max(letters.pixelSize(), title->fontInfo().pixelSize() * 4 / 5));
        return QFontMetrics(letters)
            .boundingRect(title->rect(), title->wrappingFor(title->width()), title->text())
            .size();
    }
    if (const auto *label = qobject_cast<const QLabel *>(widget)) {
        // The ink of a wrapped line's last letter may pass its own width by a pixel.
        const QSize overhang(label->wordWrap() ? 1 : 0, 0);
        return label->fontMetrics()
                   .boundingRect(label->contentsRect(), label->wordWrap() ? Qt::TextWordWrap : 0,
                                 label->text())
                   .size()
                   .grownBy(label->contentsMargins())
               - overhang;
    }
    if (qobject_cast<const QAbstractButton *>(widget))
        return {widget->minimumSizeHint().width(), widget->fontMetrics().height()};
    if (qobject_cast<const QMenuBar *>(widget))
        return widget->sizeHint();
    return {};
}

// The names of the widgets visible that have less room than their text needs, are cut off by a
// parent, or lie over one another.
inline QStringList clippedWidgets(const QWidget &window)
{
    QStringList names;
    QRegion taken;
    const auto *announcer = window.findChild<ScreenReader *>(); // whose labels are for the ear
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != &window || announcer->isAncestorOf(widget))
            continue;
        const QSize needed =
            widget->objectName().startsWith("cell") ? widget->size() : roomNeededBy(widget);
        if (!needed.isValid())
            continue;
        bool isCut = needed.boundedTo(widget->size()) != needed;
        QRect place(widget->mapTo(&window, QPoint()), widget->size());
        for (const QWidget *parent = widget->parentWidget(); parent;
             parent = parent->parentWidget()) {
            const QRect room(parent->mapTo(&window, QPoint()), parent->size());
            if (qobject_cast<QScrollArea *>(parent->parentWidget())) { // it scrolls up and down
                isCut |= place.left() < room.left() || place.right() > room.right();
                place &= room;
                break;
            }
            isCut |= !room.contains(place);
        }
        if (isCut || taken.intersects(place)) {
            names << widget->objectName();
            qInfo() << widget << "needs" << needed << "and has" << place;
        }
        taken += place;
    }
    return names;
}
