#include "view/widgets/buttonrow.h"

#include <QStyle>

#include <numeric>

namespace {

int sumOf(const QList<int> &widths)
{
    return std::accumulate(widths.begin(), widths.end(), 0);
}

// The buttons share the row equally. If one needs more, each gets what it needs plus an equal share
// of the rest. Icons are dropped before text shrinks.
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

void ButtonRow::addOther(QWidget *button)
{
    m_others.append(button);
    button->setParent(this);
}

void ButtonRow::setFirst(QWidget *button)
{
    m_first = button;
    button->setParent(this);
}

void ButtonRow::addPrimary(QAbstractButton *button)
{
    m_primaries.append(button);
    button->setParent(this);
}

QList<QWidget *> ButtonRow::visibleOthers() const
{
    QList<QWidget *> buttons = m_others;
    buttons.removeIf([](const QWidget *button) { return button->isHidden(); });
    return buttons;
}

void ButtonRow::setMore(QWidget *button)
{
    m_more = button;
    button->setParent(this);
}

QList<QWidget *> ButtonRow::allVisible() const
{
    QList<QWidget *> buttons{m_first};
    buttons << m_others;
    for (QAbstractButton *button : m_primaries)
        buttons << button;
    buttons.removeIf([](const QWidget *button) { return button->isHidden(); });
    return buttons;
}

QAbstractButton *ButtonRow::primary() const
{
    QAbstractButton *last = nullptr;
    for (QAbstractButton *button : m_primaries) {
        if (!button->isHidden())
            last = button;
    }
    return last;
}

int ButtonRow::heightFor(int rowHeight) const
{
    const bool isBottomTaken = primary() || !m_first->isHidden();
    const bool hasTwoRows = !m_isSingleRow && isBottomTaken && !visibleOthers().isEmpty();
    return hasTwoRows ? rowHeight * 19 / 10 : rowHeight;
}

void ButtonRow::arrange(int rowHeight)
{
    const int top = height() - rowHeight;
    if (m_isSingleRow && allVisible().size() > 2) {
        placeSideBySide(allVisible(), rect());
        return;
    }
    const int third = width() / 3;
    const int moreWidth = m_more ? rowHeight * 5 / 4 : 0;
    place(m_first, {0, top, third, rowHeight});
    if (m_more)
        place(m_more, {third, top, moreWidth, rowHeight});
    if (primary())
        place(primary(), {third + moreWidth, top, width() - third - moreWidth, rowHeight});
    placeSideBySide(visibleOthers(), {0, 0, width(), top > 0 ? top : rowHeight});
}

void ButtonRow::placeSideBySide(const QList<QWidget *> &buttons, const QRect &row)
{
    if (buttons.isEmpty())
        return;
    const QList<int> widths = widthsOf(buttons, row.width());
    int left = (row.width() - sumOf(widths)) / 2;
    for (qsizetype index = 0; index < buttons.size(); ++index) {
        place(buttons[index], {left, row.top(), widths[index], row.height()});
        left += widths[index];
    }
}

void ButtonRow::place(QWidget *button, const QRect &area)
{
    button->setGeometry(QStyle::visualRect(button->layoutDirection(), rect(), area));
}
