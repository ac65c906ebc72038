#include "view/choicemenus.h"

#include "view/text/gametext.h"
#include "view/text/language.h"

#include <QActionGroup>
#include <QMenu>

using namespace Qt::StringLiterals;

QAction *ChoiceMenus::actionFor(const Item &item)
{
    auto *action = new QAction(this);
    action->setObjectName(u"action"_s + item.name);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, item.choose);
    connect(this, &ChoiceMenus::outdated, action, [action, item] {
        action->setText(item.text());
        action->setChecked(item.isChosen());
    });
    return action;
}

// A menu's radio items share one exclusive group.
void ChoiceMenus::addRadioItem(QMenu *menu, const Item &item)
{
    QAction *action = actionFor(item);
    if (menu->isEmpty())
        action->setActionGroup(new QActionGroup(menu));
    else
        action->setActionGroup(menu->actions().constFirst()->actionGroup());
    menu->addAction(action);
}

void ChoiceMenus::addMatch(QMenu *opponents, QMenu *playAsChoices, Match &match)
{
    for (const Opponent each : allOpponents) {
        const Item item{.name = u"Opponent_"_s + keyFor(opponentKeys, each),
                        .text = [each] { return GameText::opponent(each); },
                        .isChosen = [each, &match] { return match.opponent() == each; },
                        .choose = [each, &match] { match.choose(each, match.playAs()); }};
        addRadioItem(opponents, item);
    }
    for (const PlayAs each : allPlayAsChoices) {
        const Item item{.name = u"Side_"_s + keyFor(playAsKeys, each),
                        .text = [each] { return GameText::playAs(each); },
                        .isChosen = [each, &match] { return match.playAs() == each; },
                        .choose = [each, &match] { match.choose(match.opponent(), each); }};
        addRadioItem(playAsChoices, item);
    }
}

void ChoiceMenus::addSettings(QMenu *view, QMenu *themes, QMenu *languages, Settings &settings)
{
    addSwitches(view, settings);

    addTheme(themes, settings, Theme::System, u"SystemTheme"_s, [] { return tr("&System"); });
    addTheme(themes, settings, Theme::Light, u"LightTheme"_s, [] { return tr("&Light"); });
    addTheme(themes, settings, Theme::Dark, u"DarkTheme"_s, [] { return tr("&Dark"); });

    addLanguage(languages, settings, {}, u"SystemLanguage"_s, [] { return tr("&System"); });
    for (const Language &each : allLanguages) {
        const QString code = each.code.toString();
        addLanguage(languages, settings, code, u"Language_"_s + code,
                    [this, each] { return nameOf(each); });
    }
    // Looking for fonts takes time, so it waits until the menu is opened.
    connect(languages, &QMenu::aboutToShow, this, [this] {
        m_checksFonts = true;
        refresh();
    });
}

void ChoiceMenus::addSwitches(QMenu *menu, Settings &settings)
{
    QAction *afterSwitches = menu->actions().constFirst();
    for (Settings::Switch *each : settings.switches()) {
        const Settings::Switch &isOn = *each;
        const Item item{.name = each->key.first(1).toUpper() + each->key.sliced(1),
                        .text = [each] { return Settings::tr(each->menuText); },
                        .isChosen = [&isOn] { return isOn(); },
                        .choose = [each, &isOn] { each->set(!isOn()); }};
        menu->insertAction(afterSwitches, actionFor(item));
    }
}

void ChoiceMenus::addTheme(QMenu *menu, Settings &settings, Theme theme, const QString &name,
                           const LazyText &text)
{
    const Item item{.name = name,
                    .text = text,
                    .isChosen = [&settings, theme] { return settings.theme() == theme; },
                    .choose = [&settings, theme] { settings.theme.set(theme); }};
    addRadioItem(menu, item);
}

void ChoiceMenus::addLanguage(QMenu *menu, Settings &settings, const QString &code,
                              const QString &name, const LazyText &text)
{
    const Item item{.name = name,
                    .text = text,
                    .isChosen = [&settings, code] { return settings.language() == code; },
                    .choose = [&settings, code] { settings.language.set(code); }};
    addRadioItem(menu, item);
}

QString ChoiceMenus::nameOf(const Language &language) const
{
    const QString code = language.code.toString();
    if (m_checksFonts && !hasFontFor(code))
        return englishNameOf(code);
    return language.ownName.toString();
}
