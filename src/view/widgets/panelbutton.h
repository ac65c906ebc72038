#pragma once

#include "core/opponent.h"
#include "view/style/icons.h"

#include <QPushButton>

#include <optional>

// A button beside the board. Enter presses it, as Space does.
class PanelButton : public QPushButton
{
    Q_OBJECT
    Q_PROPERTY(bool primary MEMBER m_isPrimary WRITE setPrimary)

public:
    explicit PanelButton(QWidget *parent = nullptr);

    // A hidden button is also disabled, which releases it if it is held down.
    void setAvailable(bool isVisible, bool isUsable = true);
    // The button does not shrink to the new text, so it stays under the pointer.
    void setTextWithoutShrinking(const QString &text);
    // Qt reports even an unchanged name to a screen reader, and too many events make Orca drop
    // speech.
    void updateAccessibleName(const QString &name);
    // If true, a double click presses the button twice, as for Undo. Otherwise it presses it once.
    void setAcceptsDoubleClick(bool acceptsDoubleClick)
    {
        m_acceptsDoubleClick = acceptsDoubleClick;
    }
    bool acceptsDoubleClick() const { return m_acceptsDoubleClick; }
    // An icon or an opponent's face. It is left out when there is room only for the text.
    void setPicture(Icon icon);
    void setPicture(Opponent level);
    // The primary button is filled.
    void setPrimary(bool isPrimary);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    int widthOf(const QString &text) const;
    void paintPicture(QPainter &painter, const QPointF &centre, const QColor &color) const;

    bool m_isPrimary = false;
    bool m_acceptsDoubleClick = false;
    QString m_widestText;
    std::optional<Icon> m_icon;
    std::optional<Opponent> m_face;
};
