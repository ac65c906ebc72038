#pragma once

#include "view/screens/screen.h"

#include <memory>

namespace Ui {
class MedalScreen;
}

// The final test is passed.
class MedalScreen : public Screen
{
    Q_OBJECT

public:
    explicit MedalScreen(const Context &context);
    ~MedalScreen() override;

    QString title() const override;
    bool isLearnersOwn() const override { return true; }
    void begin() override;
    void advance() override;
    QMimeData *card() const override;
    // For the moment at which it is earned.
    void celebrate();

private:
    Scene plainScene(const CoachText &coachText) const override;
    void retranslate() override;
    void updatePanel() override;

    static QString claim();
    QImage certificateImage() const;
    void askWhereToSave();
    void saveCertificate(const QString &path);
    void takeTestAgain();
    QString winnersName() const;
    QString footer() const;

    std::unique_ptr<Ui::MedalScreen> m_ui;
};
