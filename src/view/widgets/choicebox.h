#pragma once

#include <QComboBox>

// A combo box whose choice changes only from its open list. A plain one also changes under a
// stray wheel or key, and here a change throws away the game in progress.
class ChoiceBox : public QComboBox
{
    Q_OBJECT

public:
    explicit ChoiceBox(QWidget *parent = nullptr);

    void showPopup() override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    // Once for each opening of the list. Qt can emit activated twice for one Enter.
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;

private:
    bool m_awaitsChoice = false;
};
