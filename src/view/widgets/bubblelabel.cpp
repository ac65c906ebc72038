#include "view/widgets/bubblelabel.h"

#include "view/style/painting.h"
#include "view/text/language.h"

#include <QPainter>
#include <QStyle>

namespace {

QSize sizeUnlessEmpty(const QString &text, const QFont &font, int maxWidth)
{
    return text.isEmpty() ? QSize(0, 0) : sizeOfText(text, font, maxWidth);
}

} // namespace

BubbleLabel::BubbleLabel(const char *name, qreal headlineScale, QWidget *parent)
    : QLabel(parent)
    , m_headlineScale(headlineScale)
{
    setObjectName(name);
    setTextFormat(Qt::PlainText); // a message may quote a name, a path or a typed character
    setWordWrap(true);
    hide();
}

void BubbleLabel::setBubbleText(const BubbleText &text)
{
    m_text = {withNoBreaksInWords(text.headline), withNoBreaksInWords(text.line)};
    setText(m_text.joined());
    setVisible(!text.isEmpty());
}

void BubbleLabel::setHeadlineColor(const QColor &color)
{
    m_headlineColor = color;
    update();
}

QFont BubbleLabel::headlineFont(int pixels) const
{
    return boldFont(withSize(font(), qRound(pixels * m_headlineScale)));
}

QSize BubbleLabel::sizeFor(int pixels, int maxWidth) const
{
    const QSize headline = sizeUnlessEmpty(m_text.headline, headlineFont(pixels), maxWidth);
    const QSize line = sizeUnlessEmpty(m_text.line, withSize(font(), pixels), maxWidth);
    return {std::max(headline.width(), line.width()), headline.height() + line.height()};
}

void BubbleLabel::paintEvent(QPaintEvent *)
{
    const Colors colors(palette());
    const int flags = Qt::TextWordWrap | QStyle::visualAlignment(layoutDirection(), alignment());
    const QFont headline = headlineFont(ems(this, 1));
    QRect area = rect();
    QPainter painter(this);
    painter.setFont(headline);
    painter.setPen(m_headlineColor.isValid() ? m_headlineColor : colors.text);
    painter.drawText(area, flags, m_text.headline);

    area.setTop(sizeUnlessEmpty(m_text.headline, headline, width()).height());
    painter.setFont(font());
    painter.setPen(colors.text);
    painter.drawText(area, flags, m_text.line);
}
