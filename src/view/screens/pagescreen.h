#pragma once

#include "view/screens/screen.h"

// A screen that shows one widget, such as a list, and no board.
class PageScreen : public Screen
{
    Q_OBJECT

public:
    void takeFocus() override;
    void setActive(bool isActive) override;
    void begin() override { refresh(Narration::StatusAndCoach); }

protected:
    // In a wide window, the content takes either the board's square or the whole width.
    enum Width { Square, FullWidth };

    using Screen::Screen;

    void setContent(QWidget *content, Width width);
    void setDefaultFocus(QWidget *widget) { m_defaultFocus = widget; }
    void arrangeContent(const ScreenLayout &layout) override;

private:
    void arrangeFullWidth(const ScreenLayout &layout);

    QWidget *m_content = nullptr;
    Width m_width = Square;
    QWidget *m_defaultFocus = nullptr;
};
