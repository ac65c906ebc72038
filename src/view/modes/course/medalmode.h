#pragma once

#include "view/modes/mode.h"

#include <memory>

namespace Ui {
class MedalPanel;
}

// The final test is passed.
class MedalMode : public Mode
{
    Q_OBJECT

public:
    explicit MedalMode(const Context &context);
    ~MedalMode() override;

    QString title() const override;
    bool isLearnersOwn() const override { return true; }
    void begin() override;
    void goOn() override;
    QMimeData *card() const override;
    // For the moment at which it is earned.
    void celebrate();

private:
    Scene plainScene(const CoachWords &words) const override;
    void retranslate() override;
    void updatePanel() override;

    static QString claim();
    QImage pictureOfCard() const;
    void askWhereToSave();
    void saveCard(const QString &path);
    void takeTestAgain();
    QString earnersName() const;
    QString footer() const;

    std::unique_ptr<Ui::MedalPanel> m_ui;
};
