#include "view/widgets/panelbutton.h"

#include "view/style/painting.h"
#include "view/style/pictures.h"

#include <QKeyEvent>
#include <QPainter>

PanelButton::PanelButton(QWidget *parent)
    : QPushButton(parent)
{
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setFocusPolicy(Qt::TabFocus); // a click leaves the focus on the board
}

void PanelButton::setAvailable(bool isVisible, bool isUsable)
{
    // Left to itself, Qt would pass the focus to whichever control happens to come next.
    if (!isVisible || !isUsable)
        clearFocus();
    setEnabled(isVisible && isUsable);
    setVisible(isVisible);
}

void PanelButton::setTextWithoutShrinking(const QString &text)
{
    if (widthOf(text) > widthOf(m_widestText))
        m_widestText = text;
    setText(text);
}

void PanelButton::updateAccessibleName(const QString &name)
{
    if (name != accessibleName())
        setAccessibleName(name);
}

void PanelButton::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        m_widestText.clear();
    QPushButton::changeEvent(event);
}

void PanelButton::setPrimary(bool isPrimary)
{
    m_isPrimary = isPrimary;
    update();
}

void PanelButton::setPicture(Icon icon)
{
    m_icon = icon;
    m_face.reset();
    update();
}

void PanelButton::setPicture(Opponent level)
{
    m_face = level;
    update();
}

int PanelButton::widthOf(const QString &text) const
{
    return QFontMetrics(boldFont(font())).horizontalAdvance(text);
}

QSize PanelButton::sizeHint() const
{
    if (text().isEmpty())
        return {ems(this, 3.6), controlHeight(this)};
    const int widest = std::max(widthOf(m_widestText), widthOf(text()));
    return {widest + ems(this, m_icon || m_face ? 4.2 : 2.6), controlHeight(this)};
}

// In a tight row the bold text shrinks to about the width of regular text.
QSize PanelButton::minimumSizeHint() const
{
    return {widthOf(text()) * 85 / 100 + ems(this, 0.8), ems(this, 2)};
}

void PanelButton::paintEvent(QPaintEvent *)
{
    ButtonStyle style = isChecked() ? ButtonStyle::Chosen : ButtonStyle::Plain;
    if (m_isPrimary)
        style = ButtonStyle::Filled;
    QPainter painter(this);
    const QColor color = paintButtonBackground(painter, *this, style, isDown());

    const qreal em = ems(this, 1);
    const qreal spare = width() - widthOf(text());
    const qreal roomForPicture = em * (m_face ? 2.2 : 1.7);
    QRectF area = QRectF(rect()).adjusted(em * 0.4, 0, -em * 0.4, 0);
    if (text().isEmpty()) {
        paintPicture(painter, area.center(), color);
    } else if ((m_icon || m_face) && spare >= roomForPicture + em * 1.3) {
        paintPicture(painter, {spare / 2 - em * 0.25, height() / 2.0}, color);
        area.setLeft(area.left() + roomForPicture);
    }
    painter.setPen(color);
    painter.setFont(boldFont(font()));
    drawFittedText(painter, text(), area, em);
}

void PanelButton::paintPicture(QPainter &painter, const QPointF &centre, const QColor &color) const
{
    if (m_face)
        paintFace(painter, centredSquare(centre, std::min<qreal>(ems(this, 1.8), height() * 0.62)),
                  *m_face, Mood::Calm);
    else if (m_icon)
        paintIcon(painter, *m_icon, centredSquare(centre, ems(this, 1.15)), color);
}

void PanelButton::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QPushButton::keyPressEvent(event);
}
