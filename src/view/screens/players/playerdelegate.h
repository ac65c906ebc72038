#pragma once

#include "view/widgets/cardlist.h"

// Paints a row of the PlayerListModel: a picture, a name, a dot for each rule, stars and the medal.
class PlayerDelegate : public CardDelegate
{
    Q_OBJECT

public:
    using CardDelegate::CardDelegate;

protected:
    void paintContent(QPainter &painter, const QRectF &card, const QColor &background,
                      const QModelIndex &index) const override;

private:
    void paintProgress(QPainter &painter, const QRectF &area, const QModelIndex &index) const;
};
