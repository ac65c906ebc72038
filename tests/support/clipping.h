#pragma once

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>

// The names of the widgets in sight that have less room than their text needs.
inline QStringList clippedWidgets(const QWidget &window)
{
    QStringList names;
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != &window
            || widget->objectName().startsWith("cell"))
            continue;
        QSize needed;
        if (const auto *label = qobject_cast<const QLabel *>(widget)) {
            needed = label->fontMetrics()
                         .boundingRect(label->rect(), label->wordWrap() ? Qt::TextWordWrap : 0,
                                       label->text())
                         .size();
        } else if (qobject_cast<const QAbstractButton *>(widget)
                   || qobject_cast<const QComboBox *>(widget)) {
            needed = {widget->minimumSizeHint().width(), widget->fontMetrics().height()};
        }
        const QRect place(widget->mapTo(&window, QPoint()), widget->size());
        if (needed.isValid()
            && (needed.boundedTo(widget->size()) != needed || !window.rect().contains(place)))
            names << widget->objectName();
    }
    return names;
}
