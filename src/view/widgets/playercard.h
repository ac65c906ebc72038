#pragma once

#include "view/style/pictures.h"
#include "view/widgets/panelbutton.h"

// A player's card. It fills with their colour on their turn, so that a child who cannot read yet
// knows who is to move. Where the player can have a name, pressing it asks for one.
class PlayerCard : public PanelButton
{
    Q_OBJECT

public:
    enum Status { Waiting, ToMove, Winner };

    struct State
    {
        QString name;
        Avatar avatar;
        Status status = Waiting;
        bool isOnRight = false;
        bool isAboveBoard = true;
        bool canBeNamed = false;

        bool operator==(const State &) const = default;
    };

    using PanelButton::PanelButton;

    // The card, without the space above it for the crown and below it for the pointer.
    static QRectF cardIn(const QRectF &area);

    const State &state() const { return m_state; }
    void setState(const State &state);
    bool isHighlighted() const { return m_state.status != Waiting; }
    QSize minimumSizeHint() const override { return {0, 0}; } // the name shrinks to fit

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QRectF mirroredIfOnRight(const QRectF &rect) const;
    Qt::Alignment outerSide() const { return m_state.isOnRight ? Qt::AlignRight : Qt::AlignLeft; }
    void paintBackground(QPainter &painter, const QRectF &card) const;
    void paintName(QPainter &painter, const QRectF &area) const;
    void paintText(QPainter &painter, const QString &text, const QRectF &area, qreal pixels) const;

    State m_state;
};
