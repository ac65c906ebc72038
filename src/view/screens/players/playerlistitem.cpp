#include "view/screens/players/playerlistitem.h"

#include "model/textutils.h"
#include "view/style/icons.h"
#include "view/style/painting.h"
#include "view/style/pictures.h"
#include "view/text/persontext.h"

#include <QPainter>

PlayerListItem::PlayerListItem(const Model &model, Person person)
    : m_model(model)
    , m_person(std::move(person))
{
}

QVariant PlayerListItem::data(int role) const
{
    const PersonText words(m_model, m_person);
    if (role == Qt::DisplayRole)
        return words.name();
    if (role == Qt::AccessibleTextRole)
        return TextUtils::paragraph({TextUtils::asSentences(words.name()), words.earnings()});
    if (role == Qt::ToolTipRole) // a tip would take a name such as <b> for markup
        return QStringLiteral("<b>%1</b><br>%2")
            .arg(words.name().toHtmlEscaped(), words.earnings());
    return {};
}

void PlayerListItem::paint(QPainter &painter, const RowList::Row &row) const
{
    const Colors colors(row.list.palette());
    const qreal unit = row.rect.height();
    const QRectF picture =
        centredSquare(row.rect.topLeft() + QPointF(0.47, 0.5) * unit, unit * 0.66);
    if (m_person.isGuest()) {
        paintDisc(painter, picture, colors.muted);
        paintIcon(painter, Icon::Person, inset(picture, unit * 0.15),
                  colors.textColorOn(colors.muted));
    } else {
        paintAvatar(painter, picture, {.name = m_model.roster.nameOf(m_person)}, row.list);
    }

    QRectF area = row.rect.adjusted(unit * 0.92, unit * 0.07, -unit * 0.12, -unit * 0.1);
    const QRectF name(area.topLeft(), QSizeF(area.width(), unit * 0.38));
    painter.setFont(boldFont(row.list.font()));
    painter.setPen(colors.text);
    drawElidedName(painter, text(), name, unit * 0.27, Qt::AlignLeft);
    area.setTop(name.bottom());
    paintPrizes(painter, area, colors);
}

void PlayerListItem::paintPrizes(QPainter &painter, const QRectF &area, const Colors &colors) const
{
    const Stars stars = m_model.scores.starsOf(m_person);
    const qreal pitch = area.height() * 0.52;
    for (size_t index = 0; index < allRungs.size(); ++index) {
        const qreal x = area.left() + pitch * (index + 0.5);
        const QRectF dot = centredSquare({x, area.top() + area.height() * 0.22}, pitch * 0.68);
        if (m_model.progressReader.hasPassed(m_person, lessonFor(allRungs.at(index))))
            paintDisc(painter, dot, colors.good);
        else
            paintDot(painter, dot, false, colors);

        const QRectF star = centredSquare({x, area.top() + area.height() * 0.75}, pitch * 0.88);
        if (stars.contains(allLevels.at(index)))
            paintStar(painter, star);
        else
            paintEmptyStar(painter, star, visibleOn(colors.card, colors.mutedOn(colors.card, 0.3)));
    }
    if (m_model.progressReader.hasPassed(m_person, Lesson::FinalTest)) {
        const qreal length = area.height() * 1.25;
        paintMedal(painter,
                   centredSquare({area.right() - length * 0.35, area.center().y()}, length));
    }
}
