#include "view/widgets/buttonrow.h"

#include <QStyle>
#include <QWidget>

#include <numeric>

namespace {

int sumOf(const QList<int> &widths)
{
    return std::accumulate(widths.begin(), widths.end(), 0);
}

// The buttons share the row equally. If one needs more than that, each gets what it needs and an
// equal share of what is left. An icon is given up before any letters are.
QList<int> widthsOf(const QList<QWidget *> &buttons, int rowWidth)
{
    const int count = static_cast<int>(buttons.size());
    QList<int> wanted;
    QList<int> least;
    for (const QWidget *button : buttons) {
        wanted << button->sizeHint().width();
        least << button->minimumSizeHint().width();
    }
    QList<int> widths = sumOf(wanted) <= rowWidth ? wanted : least;
    if (*std::max_element(wanted.begin(), wanted.end()) <= rowWidth / count)
        widths.fill(0);
    const int share = (rowWidth - sumOf(widths)) / count;
    for (int &width : widths)
        width += share;
    return widths;
}

} // namespace

ButtonRow::ButtonRow(QWidget *panel)
    : QHBoxLayout(panel)
{
    setContentsMargins({});
}

void ButtonRow::addOther(QWidget *button)
{
    m_others.append(button);
    addWidget(button);
}

void ButtonRow::setFirst(QWidget *button)
{
    m_first = button;
    addWidget(button);
}

void ButtonRow::addPrimary(QWidget *button)
{
    m_primaries.append(button);
    addWidget(button);
}

void ButtonRow::setRowHeight(int height)
{
    if (height == m_rowHeight)
        return;
    m_rowHeight = height;
    invalidate();
}

QList<QWidget *> ButtonRow::visibleOthers() const
{
    QList<QWidget *> buttons = m_others;
    buttons.removeIf([](const QWidget *button) { return button->isHidden(); });
    return buttons;
}

bool ButtonRow::hasPrimary() const
{
    const auto isVisible = [](const QWidget *button) { return !button->isHidden(); };
    return std::any_of(m_primaries.begin(), m_primaries.end(), isVisible);
}

QSize ButtonRow::sizeHint() const
{
    const bool isBottomTaken = hasPrimary() || (m_first && !m_first->isHidden());
    const bool hasTwoRows = isBottomTaken && !visibleOthers().isEmpty();
    return {0, hasTwoRows ? m_rowHeight * 19 / 10 : m_rowHeight};
}

void ButtonRow::setGeometry(const QRect &area)
{
    QLayout::setGeometry(area); // NOLINT(bugprone-parent-virtual-call): a box would place them too
    const int third = area.width() / 3;
    const int top = area.height() - m_rowHeight;
    if (m_first)
        place(m_first, {0, top, third, m_rowHeight});
    for (QWidget *wayOn : std::as_const(m_primaries))
        place(wayOn, {third, top, area.width() - third, m_rowHeight});
    placeOthers({0, 0, area.width(), top > 0 ? top : m_rowHeight});
}

void ButtonRow::placeOthers(const QRect &row)
{
    const QList<QWidget *> buttons = visibleOthers();
    if (buttons.isEmpty())
        return;
    const QList<int> widths = widthsOf(buttons, row.width());
    int left = (row.width() - sumOf(widths)) / 2;
    for (qsizetype index = 0; index < buttons.size(); ++index) {
        place(buttons[index], {left, row.top(), widths[index], row.height()});
        left += widths[index];
    }
}

void ButtonRow::place(QWidget *button, const QRect &rect)
{
    button->setGeometry(QStyle::visualRect(button->layoutDirection(), geometry(), rect));
}
