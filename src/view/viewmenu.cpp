#include "view/viewmenu.h"

#include "ui_mainwindow.h"
#include "view/preferences.h"
#include "view/style/theme.h"
#include "view/text/language.h"

#include <QActionGroup>

ViewMenu::ViewMenu(Ui::MainWindow &ui, Preferences &preferences, const QString &language,
                   QObject *parent)
    : QObject(parent)
    , m_ui(ui)
    , m_preferences(preferences)
{
    addSwitch(ui.actionNumbers, QStringLiteral("numbers"));
    addSwitch(ui.actionKeypad, QStringLiteral("keypad"));
    addSwitch(ui.actionAnimation, QStringLiteral("animation"));
    addSwitch(ui.actionOutlook, QStringLiteral("outlook"));
    applyToBoard();
    addThemes();
    addLanguages(language);
}

void ViewMenu::addSwitch(QAction *action, const QString &key)
{
    const QString stored = m_preferences.value(key).toString();
    if (stored == u"true" || stored == u"false")
        action->setChecked(stored == u"true");
    connect(action, &QAction::toggled, this, [this, key](bool isOn) {
        m_preferences.setValue(key, isOn);
        applyToBoard();
    });
}

void ViewMenu::applyToBoard()
{
    m_ui.board->setOptions({
        .showsNumbers = m_ui.actionNumbers->isChecked(),
        .numbering = m_ui.actionKeypad->isChecked() ? Numbering::Keypad : Numbering::Reading,
        .isAnimated = m_ui.actionAnimation->isChecked(),
        .showsOutlook = m_ui.actionOutlook->isChecked(),
    });
    m_ui.messages->refresh(); // a message may name a cell by its number
}

// Makes the actions exclusive, and stores the data() of whichever is chosen. Returns the one
// that it ticks to begin with: the one whose data is current, or else the first.
QAction *ViewMenu::addChoice(const QList<QAction *> &actions, const QString &key,
                             const QString &current)
{
    auto *group = new QActionGroup(this);
    for (QAction *action : actions) {
        group->addAction(action);
        action->setCheckable(true);
        if (action == actions.first() || action->data().toString() == current)
            action->setChecked(true);
    }
    connect(group, &QActionGroup::triggered, this,
            [this, key](QAction *action) { m_preferences.setValue(key, action->data()); });
    return group->checkedAction();
}

void ViewMenu::addThemes()
{
    m_ui.actionSystemTheme->setData(QStringLiteral("system"));
    m_ui.actionLightTheme->setData(QStringLiteral("light"));
    m_ui.actionDarkTheme->setData(QStringLiteral("dark"));
    const QList<QAction *> actions = m_ui.menuTheme->actions(); // in the order of Theme
    const auto use = [actions](QAction *action) { useTheme(Theme(actions.indexOf(action))); };

    const QString key = QStringLiteral("theme");
    use(addChoice(actions, key, m_preferences.value(key).toString()));
    connect(actions.first()->actionGroup(), &QActionGroup::triggered, this, use);
}

void ViewMenu::addLanguages(const QString &language)
{
    m_ui.actionSystemLanguage->setData(QString());
    for (const auto &[code, ownName] : allLanguages) {
        QAction *action = m_ui.menuLanguage->addAction(ownName.toString());
        action->setObjectName(QStringLiteral("actionLanguage_%1").arg(code));
        action->setData(code.toString());
    }
    const QList<QAction *> actions = m_ui.menuLanguage->actions();
    const auto use = [](QAction *action) { useLanguage(action->data().toString()); };

    const QString key = QStringLiteral("language");
    use(addChoice(actions, key,
                  language.isEmpty() ? m_preferences.value(key).toString() : language));
    connect(actions.first()->actionGroup(), &QActionGroup::triggered, this, use);
}
