#include "view/settingactions.h"

#include "view/text/language.h"

#include <QActionGroup>
#include <QMenu>

namespace {

template <typename Value>
void bindChoices(const QList<std::pair<QAction *, Value>> &choices, Settings &settings,
                 Value Preferences::*preference)
{
    auto *group = new QActionGroup(choices.first().first->parent());
    for (const auto &choice : choices) {
        group->addAction(choice.first)->setCheckable(true);
        QObject::connect(
            choice.first, &QAction::triggered, &settings,
            [&settings, preference, choice] { settings.set(preference, choice.second); });
    }
    const auto show = [&settings, preference, choices] {
        QAction *chosen = choices.first().first; // also for a value that is none of these
        for (const auto &[action, value] : choices) {
            if (value == settings.preferences().*preference)
                chosen = action;
        }
        chosen->setChecked(true);
    };
    QObject::connect(&settings, &Settings::changed, group, show);
    show();
}

} // namespace

void bindSwitch(QAction *action, Settings &settings, bool Preferences::*isOn)
{
    const auto show = [&settings, isOn, action] {
        action->setChecked(settings.preferences().*isOn);
    };
    QObject::connect(&settings, &Settings::changed, action, show);
    show();
    QObject::connect(action, &QAction::toggled, &settings,
                     [&settings, isOn](bool isChecked) { settings.set(isOn, isChecked); });
}

void bindThemes(const QList<std::pair<QAction *, Theme>> &choices, Settings &settings)
{
    bindChoices(choices, settings, &Preferences::theme);
}

void bindLanguages(QMenu *menu, QAction *system, Settings &settings)
{
    QList<std::pair<QAction *, QString>> choices{{system, {}}};
    for (const auto &[code, ownName] : allLanguages) {
        QAction *action = menu->addAction(ownName.toString());
        action->setObjectName(QStringLiteral("actionLanguage_%1").arg(code));
        choices.emplaceBack(action, code.toString());
    }
    bindChoices(choices, settings, &Preferences::language);
    // Looking for fonts takes time, so it waits until the menu is opened.
    QObject::connect(menu, &QMenu::aboutToShow, menu, [choices] {
        for (const auto &[action, code] : choices) {
            if (!hasFontFor(code))
                action->setText(englishNameOf(code));
        }
    });
}
