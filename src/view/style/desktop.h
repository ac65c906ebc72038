#pragma once

#include <QObject>
#include <QVariantMap>

class QDBusMessage;

// What the desktop asks of every program. On Linux, Qt's own palette does not always show it.
class Desktop : public QObject
{
    Q_OBJECT

public:
    Desktop();

    // With no wish either way, the answer is that of the desktop's own palette.
    bool prefersDarkTheme(bool isItsPaletteDark) const;
    // Elsewhere than on Linux, high contrast comes in the palette itself.
    bool prefersHighContrast() const;
    bool prefersMotion() const;

signals:
    void changed();

#ifdef Q_OS_LINUX
private slots:
    void takeSettings(const QDBusMessage &reply);
    void takeChange(const QDBusMessage &signal);
#endif

private:
    QVariantMap m_preferences; // from Linux's settings portal
};
