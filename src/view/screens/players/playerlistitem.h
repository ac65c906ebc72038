#pragma once

#include "model/model.h"
#include "view/widgets/rowlist.h"

struct Colors;

// One person in the grid. It looks up what they have earned only when that is painted or spoken, so
// thousands of them cost little.
class PlayerListItem : public QListWidgetItem
{
public:
    PlayerListItem(const Model &model, Person person);

    QVariant data(int role) const override;
    // Their picture and name, a dot for each rung, their stars, and the medal.
    void paint(QPainter &painter, const RowList::Row &row) const;

private:
    void paintPrizes(QPainter &painter, const QRectF &area, const Colors &colors) const;

    const Model &m_model;
    Person m_person;
};
