#include "view/screens/course/certificate.h"

#include "view/board/lessonpicture.h"
#include "view/style/painting.h"
#include "view/style/pictures.h"
#include "view/text/language.h"
#include "view/text/lessontext.h"

#include <QPainter>
#include <QWidget>

namespace {

void drawParagraph(QPainter &painter, const QRect &area, const QFont &font, const QString &text,
                   Qt::Alignment alignment = Qt::AlignCenter)
{
    const QString joined = withNoBreaksInWords(text);
    painter.setPen(Qt::black);
    painter.setFont(shrunkToFit(font, joined, area.size()));
    painter.drawText(area, Qt::TextWordWrap | alignment, joined);
}

} // namespace

QString Certificate::toText() const
{
    return QStringList{title, claim, LessonText::allRules(), footer}.join(u'\n');
}

// Each pixel is a tenth of a millimetre.
QImage Certificate::toImage(const QWidget &widget) const
{
    QImage image(2100, 2970, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    const QFont font = withSize(widget.font(), 50);
    paintMedal(painter, {700, 130, 700, 700});
    drawParagraph(painter, {150, 850, 1800, 290}, boldFont(withSize(font, 130)), title);
    drawParagraph(painter, {150, 1140, 1800, 110}, withSize(font, 60), claim);
    drawParagraph(painter, {200, 1300, 1700, 210}, font, LessonText::howToUseRules());

    int top = 1550;
    for (const Rung rung : allRungs) {
        paintLessonPicture(painter, QRect(200, top, 200, 200), lessonFor(rung), Mark::O, widget);
        drawParagraph(painter, {450, top, 1450, 200}, font, LessonText::numberedRule(rung),
                      Qt::AlignVCenter);
        top += 230;
    }
    drawParagraph(painter, {150, 2740, 1800, 100}, font, footer);
    painter.end();

    image.setDotsPerMeterX(10'000);
    image.setDotsPerMeterY(10'000);
    return image;
}
