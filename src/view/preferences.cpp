#include "view/preferences.h"

#include <QSettings>

Preferences::Preferences(const QString &path)
    : m_path(path)
{
    const QSettings file(path, QSettings::IniFormat);
    const QStringList keys = file.allKeys();
    for (const QString &key : keys)
        m_values.insert(key, file.value(key));

    m_writer.setMaxThreadCount(1); // keeps the writes in order
    m_writer.setExpiryTimeout(-1); // a thread that waits to expire would wake an idle program
}

void Preferences::setValue(const QString &key, const QVariant &value)
{
    m_values.insert(key, value);
    m_writer.start([path = m_path, key, value] {
        QSettings file(path, QSettings::IniFormat);
        file.setValue(key, value);
    });
}
