#pragma once

#include <QPushButton>

// A button beside the board. Enter works it as well as Space.
class PanelButton : public QPushButton
{
    Q_OBJECT
    Q_PROPERTY(bool primary MEMBER m_isPrimary WRITE setPrimary)

public:
    explicit PanelButton(QWidget *parent = nullptr);

    // The button triggers the action, and is enabled whenever the action is.
    void setAction(QAction *action);
    // The primary button is the one that stands out.
    void setPrimary(bool isPrimary);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    bool m_isPrimary = false;
};
