#pragma once

#include <QObject>
#include <QVariantMap>

class QDBusMessage;

// The desktop's appearance settings. On Linux, Qt's palette does not always reflect them.
class Desktop : public QObject
{
    Q_OBJECT

public:
    Desktop();

    // If the desktop has no preference, its palette decides.
    bool prefersDarkTheme(bool isPaletteDark) const;
    // Linux only. On other systems, the palette itself has high contrast.
    bool prefersHighContrast() const;
    bool prefersMotion() const;

signals:
    void changed();

#ifdef Q_OS_LINUX
private slots:
    void onSettingsRead(const QDBusMessage &reply);
    void onSettingChanged(const QDBusMessage &signal);
#endif

private:
    QVariantMap m_preferences; // from Linux's settings portal
};
