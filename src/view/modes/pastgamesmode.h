#pragma once

#include "model/computerplayer.h"
#include "model/storage/storage.h"
#include "view/modes/mode.h"

#include <memory>

namespace Ui {
class PastGamesPanel;
}

// The games that have been finished, to pick one for review.
class PastGamesMode : public Mode
{
    Q_OBJECT

public:
    PastGamesMode(Storage &storage, const ComputerSetup &setup);
    ~PastGamesMode() override;

    QWidget *heading() const override;
    QWidget *page() const override;
    void begin() override { present(Speech::StatusAndCoach); }

private:
    Scene plainScene(const Sentences &say) const override;
    void updatePanel() override;
    void retranslate() override;
    void followStorage();
    void review();
    void askToClear();

    std::unique_ptr<Ui::PastGamesPanel> m_ui;
    Storage &m_storage;
    ComputerSetup m_setup;
    std::vector<PastGame> m_games;
};
