#include "view/widgets/titlelabel.h"

#include "view/style/painting.h"

#include <QPainter>
#include <QStyle>

TitleLabel::TitleLabel(QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void TitleLabel::setLargestEms(double count)
{
    m_largestEms = count;
    update();
}

void TitleLabel::setInk(const QColor &ink)
{
    m_ink = ink;
    update();
}

QFont TitleLabel::lettersFor(QSize room) const
{
    return shrunkToFit(inBold(withSize(font(), ems(this, m_largestEms))), text(), room);
}

void TitleLabel::paintEvent(QPaintEvent *)
{
    const Qt::Alignment place = QStyle::visualAlignment(layoutDirection(), alignment());
    QPainter painter(this);
    painter.setFont(letters());
    painter.setPen(m_ink.isValid() ? m_ink : Colors(palette()).text);
    painter.drawText(rect(), Qt::TextWordWrap | place, text());
}
