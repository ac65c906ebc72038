#include "view/screens/screen.h"

#include "view/screens/feedback.h"
#include "view/screens/screenstack.h"
#include "view/style/painting.h"
#include "view/widgets/buttonrow.h"
#include "view/widgets/confetti.h"
#include "view/widgets/messagearea.h"
#include "view/widgets/panelbutton.h"
#include "view/widgets/scoreboard.h"
#include "view/widgets/screenreader.h"
#include "view/widgets/speakerview.h"

#include <QEvent>
#include <QMenu>

Screen::Screen(const Context &context)
    : m_context(context)
    , m_buttons(new ButtonRow(this))
    , m_backButton(new PanelButton(this))
{
    m_backButton->setObjectName("backButton");
    m_backButton->setPicture(Icon::Back);
    m_buttons->setFirst(m_backButton);
    connect(m_backButton, &QPushButton::clicked, this, &Screen::goBack);
}

void Screen::refresh(Narration narration)
{
    if (!m_isActive)
        return;
    if (m_backButton)
        m_backButton->setText(tr("Back"));
    if (m_moreButton)
        m_moreButton->updateAccessibleName(tr("More"));
    if (narration != Narration::Nothing)
        m_context.feedback.clear(); // there is something new to say
    updateWidgets();
    emit changed(narration);
}

void Screen::setActive(bool isActive)
{
    m_isActive = isActive;
    setEnabled(isActive); // which releases a button that is being held down
    m_context.confetti.stop();
}

void Screen::arrange()
{
    if (!m_isActive)
        return;
    applyCompactness();
    const bool hasScoreboard = !m_context.scoreboard.isHidden();
    const ScreenLayout layout(*this, m_context.screens.isWide(), hasScoreboard, *m_buttons);
    if (m_header)
        m_header->setGeometry(layout.header);
    arrangeContent(layout);
    m_buttons->setGeometry(layout.buttons);
    m_buttons->arrange(layout.buttonHeight());
    m_context.confetti.setGeometry(rect());
}

void Screen::applyCompactness()
{
    const QFont font = isCompact() ? withSize({}, ems(this, compactScale)) : QFont();
    if (m_header)
        m_header->setFont(font);
    m_context.messages.setFont(font);
    m_buttons->setFont(font);
    m_buttons->setSingleRow(m_hasFewButtons || isCompact());
}

// The height below is fixed, so the content stays where it is. It shrinks only for messages that
// could not be shown otherwise.
void Screen::placeAboveMessages(QWidget *content, const ScreenLayout &layout, int heightBelow)
{
    MessageArea &messages = m_context.messages;
    if (layout.isWide()) {
        content->setGeometry(layout.square);
        messages.setGeometry(layout.middle);
        return;
    }
    QRect area = layout.middle;
    int height = heightBelow - layout.buttons.height();
    if (!messages.fitsAtFullSize({area.width(), height}))
        height = std::max(height, messages.minimumHeightFor(area.width()));
    messages.setGeometry(takeBottom(area, height, layout.gap()));
    content->setGeometry(area);
}

void Screen::startNewGame()
{
    m_context.screens.closeAllButGame();
    m_context.screens.top().takeFocus();
    model().match.startNextGame();
}

void Screen::addButton(PanelButton *button, Icon icon)
{
    button->setPicture(icon);
    m_buttons->addOther(button);
}

void Screen::addUndoButton(PanelButton *button)
{
    addButton(button, Icon::Undo);
    button->setAcceptsDoubleClick(true);
    connect(button, &QPushButton::clicked, this, &Screen::undo);
}

void Screen::addPrimaryButton(PanelButton *button, Icon icon)
{
    button->setPicture(icon);
    button->setPrimary(true);
    m_buttons->addPrimary(button);
    setTabOrder(button, m_backButton); // Back has Esc, so it comes last
}

void Screen::replaceBackButton(PanelButton *button, Icon icon)
{
    delete std::exchange(m_backButton, nullptr);
    button->setPicture(icon);
    m_buttons->setFirst(button);
}

void Screen::addMoreButton(const QList<QAction *> &actions)
{
    auto *menu = new QMenu(this);
    menu->addActions(actions);
    m_moreButton = new PanelButton(this);
    m_moreButton->setObjectName("moreButton");
    m_moreButton->setPicture(Icon::More);
    m_buttons->setMore(m_moreButton);
    connect(m_moreButton, &QPushButton::clicked, menu, [this, menu] {
        const QPoint above(0, -menu->sizeHint().height());
        menu->popup(m_moreButton->mapToGlobal(above));
    });
}

void Screen::pressPrimaryButton() const
{
    if (QAbstractButton *button = m_buttons->primary())
        button->click();
}

void Screen::open(Screen *next) const
{
    m_context.screens.open(next);
}

void Screen::replaceWith(Screen *next) const
{
    m_context.screens.replaceTop(next);
}

void Screen::goBack() const
{
    if (m_isActive)
        m_context.screens.goBack();
}

void Screen::say(const QString &sentence) const
{
    m_context.screenReader.say(sentence);
}

void Screen::celebrate(Result::Kind occasion) const
{
    if (!m_context.settings.isAnimated() || occasion == Result::None)
        return;
    m_context.messages.speakerView().animate();
    if (occasion == Result::Win || occasion == Result::Passed)
        m_context.confetti.burst(Confetti::Paper);
    else if (occasion == Result::Star)
        m_context.confetti.burst(Confetti::PaperAndStars);
    else if (occasion == Result::AllStars)
        m_context.confetti.burst(Confetti::Fireworks);
    m_context.messages.raise(); // so that the confetti does not cover the words
}

void Screen::releaseFocus()
{
    if (QWidget *focused = window()->focusWidget())
        focused->clearFocus();
}

void Screen::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_retranslate();
        refresh();
    }
    QWidget::changeEvent(event);
}
