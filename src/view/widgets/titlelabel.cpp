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

// A word that is too long for a line even in ordinary letters is broken.
Qt::TextFlag TitleLabel::wrappingFor(int width) const
{
    const bool doWordsFit = sizeOfText(text(), inBold(font()), width).width() <= width;
    return doWordsFit ? Qt::TextWordWrap : Qt::TextWrapAnywhere;
}

QFont TitleLabel::lettersFor(QSize room) const
{
    const QFont largest = inBold(withSize(font(), ems(this, m_largestEms)));
    return shrunkToFit(largest, text(), room, wrappingFor(room.width()));
}

void TitleLabel::paintEvent(QPaintEvent *)
{
    const Qt::Alignment place = QStyle::visualAlignment(layoutDirection(), alignment());
    QPainter painter(this);
    painter.setFont(letters());
    painter.setPen(m_ink.isValid() ? m_ink : Colors(palette()).text);
    painter.drawText(rect(), wrappingFor(width()) | place, text());
}
