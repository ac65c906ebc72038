#pragma once

#include "model/retry.h"
#include "view/modes/mode.h"

#include <memory>

namespace Ui {
class RetryPanel;
}

// Trying again from a move of a reviewed game, or playing on from an explored one.
class RetryMode : public Mode
{
    Q_OBJECT

public:
    RetryMode(const Position &start, const ComputerSetup &setup);
    ~RetryMode() override;

    QWidget *heading() const override;
    QString title() const override;
    void begin() override;

private:
    Scene plainScene(const Sentences &say) const override;
    void updatePanel() override;
    void retranslate() override;

    std::unique_ptr<Ui::RetryPanel> m_ui;
    Retry m_retry;
};
