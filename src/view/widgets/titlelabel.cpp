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

void TitleLabel::setTextColor(const QColor &color)
{
    m_color = color;
    update();
}

// Breaks a word only if it is too wide even at the normal font size.
Qt::TextFlag TitleLabel::wrappingFor(int width) const
{
    const bool doWordsFit = sizeOfText(text(), boldFont(font()), width).width() <= width;
    return doWordsFit ? Qt::TextWordWrap : Qt::TextWrapAnywhere;
}

QFont TitleLabel::fontFor(QSize area) const
{
    const QFont largest = boldFont(withSize(font(), ems(this, m_largestEms)));
    return shrunkToFit(largest, text(), area, wrappingFor(area.width()));
}

void TitleLabel::paintEvent(QPaintEvent *)
{
    const Qt::Alignment visualAlignment = QStyle::visualAlignment(layoutDirection(), alignment());
    QPainter painter(this);
    painter.setFont(fittedFont());
    painter.setPen(m_color.isValid() ? m_color : Colors(palette()).text);
    painter.drawText(rect(), wrappingFor(width()) | visualAlignment, text());
}
