#include "view/screens/pagescreen.h"

#include "view/board/boardview.h"
#include "view/style/painting.h"
#include "view/widgets/messagearea.h"
#include "view/widgets/panelbutton.h"
#include "view/widgets/scoreboard.h"

void PageScreen::setContent(QWidget *content, Width width)
{
    m_content = content;
    m_width = width;
}

void PageScreen::takeFocus()
{
    QWidget *widget = m_defaultFocus ? m_defaultFocus : backButton();
    widget->setFocus();
}

void PageScreen::setActive(bool isActive)
{
    Screen::setActive(isActive);
    if (isActive) {
        context().board.hide();
        context().scoreboard.hide();
    }
}

void PageScreen::arrangeContent(const ScreenLayout &layout)
{
    if (layout.isWide() && m_width == FullWidth)
        arrangeFullWidth(layout);
    else
        placeAboveMessages(m_content, layout, layout.scaled(7, m_width == FullWidth ? 10.5 : 13));
}

// The buttons stay where they always are, and the messages stand beside them.
void PageScreen::arrangeFullWidth(const ScreenLayout &layout)
{
    const QRect both = layout.square | layout.middle;
    header()->setGeometry(both.left(), layout.header.top(), both.width(), layout.header.height());

    MessageArea &messages = context().messages;
    const int width = layout.square.width();
    const int height = std::max(layout.buttons.height(), messages.minimumHeightFor(width));
    const int top = layout.buttons.bottom() + 1 - height;
    messages.setGeometry(layout.square.left(), top, width, height);

    const int contentHeight = top - ems(this, 0.5) - layout.middle.top();
    m_content->setGeometry(both.left(), layout.middle.top(), both.width(), contentHeight);
}
