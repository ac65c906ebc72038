#pragma once

#include "model/languages.h"
#include "model/match.h"
#include "model/storage/settings.h"
#include "model/textutils.h"

class QAction;
class QMenu;

// Fills menus with checkable items. The items hold no state: they show and change values in the
// Match or the Settings.
class ChoiceMenus : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    void addMatch(QMenu *opponents, QMenu *playAsChoices, Match &match);
    void addSettings(QMenu *view, QMenu *themes, QMenu *languages, Settings &settings);
    // Brings every item's text and tick up to date.
    void refresh() { emit outdated(); }

signals:
    void outdated();

private:
    struct Item
    {
        QString name; // the object name, without "action"
        LazyText text;
        std::function<bool()> isChosen;
        std::function<void()> choose;
    };

    QAction *actionFor(const Item &item);
    void addRadioItem(QMenu *menu, const Item &item);
    void addSwitches(QMenu *menu, Settings &settings);
    void addTheme(QMenu *menu, Settings &settings, Theme theme, const QString &name,
                  const LazyText &text);
    void addLanguage(QMenu *menu, Settings &settings, const QString &code, const QString &name,
                     const LazyText &text);
    QString nameOf(const Language &language) const;

    bool m_checksFonts = false;
};
