#pragma once

#include "view/screens/pagescreen.h"
#include "view/screens/players/classlistmodel.h"

#include <memory>

namespace Ui {
class ClassListScreen;
}

// Shows a pasted list before its names are added. It stores nothing itself.
class ClassListScreen : public PageScreen
{
    Q_OBJECT

public:
    ClassListScreen(const Context &context, const ClassList &list);
    ~ClassListScreen() override;

    ScreenState state() const override;
    QString title() const override;
    bool handleKey(int key) override;

signals:
    void accepted(const QStringList &names);

private:
    void updateWidgets() override;
    void arrangeContent(const ScreenLayout &layout) override;
    void accept();

    std::unique_ptr<Ui::ClassListScreen> m_ui;
    ClassListModel m_list;
};
