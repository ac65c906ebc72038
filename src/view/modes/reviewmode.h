#pragma once

#include "model/computerplayer.h"
#include "model/review.h"
#include "view/modes/mode.h"

#include <memory>

namespace Ui {
class ReviewPanel;
}

// Looking back over a finished game.
class ReviewMode : public Mode
{
    Q_OBJECT

public:
    enum Source { Live, Past, Pasted };

    ReviewMode(const Cells &moves, Lineup lineup, Source source, const ComputerSetup &setup);
    ~ReviewMode() override;

    QWidget *heading() const override;
    Lineup lineup() const override { return m_lineup; }
    QString title() const override;
    void begin() override;
    void scroll(int moves) override { goTo(m_review.index() + moves); }

private:
    Scene plainScene(const Sentences &say) const override;
    void updatePanel() override;
    void retranslate() override;
    void goTo(int index);

    std::unique_ptr<Ui::ReviewPanel> m_ui;
    Lineup m_lineup;
    Source m_source;
    Review m_review;
};
