#pragma once

#include "view/screens/course/certificate.h"
#include "view/screens/pagescreen.h"

#include <map>
#include <memory>

class LessonButton;

namespace Ui {
class MedalScreen;
}

// Shows the medal, and copies or saves the certificate.
class MedalScreen : public PageScreen
{
    Q_OBJECT

public:
    explicit MedalScreen(const Context &context);
    ~MedalScreen() override;

    ScreenState state() const override;
    QString title() const override;
    void begin() override;
    QMimeData *copyData() const override;
    // Call when the medal has just been earned.
    void celebrateMedal();

private:
    void updateWidgets() override;

    static QString claim();
    Certificate certificate() const;
    void addRuleButtons();
    void playRobot();
    void askWhereToSave();
    void saveCertificate(const QString &path);
    void takeTestAgain();
    QString winnersName() const;
    QString footer() const;

    std::unique_ptr<Ui::MedalScreen> m_ui;
    std::map<Rung, LessonButton *> m_ruleButtons;
    std::optional<Rung> m_chosenRule;
};
