#pragma once

#include "model/storage/settings.h"
#include "view/style/desktop.h"

// Keeps the whole program in the theme and the language that were chosen.
class Appearance : public QObject
{
    Q_OBJECT

public:
    Appearance(const Settings &settings, QObject *parent);

signals:
    void fellBackToEnglish(const QString &why);
    void motionPreferenceChanged(bool prefersMotion);

private:
    void onSettingsChanged();
    void onDesktopChanged();
    void applyLanguage();

    const Settings &m_settings;
    Desktop m_desktop;
    // Currently applied.
    std::optional<Theme> m_theme;
    std::optional<QString> m_language;
};
