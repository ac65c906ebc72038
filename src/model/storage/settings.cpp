#include "model/storage/settings.h"

#include "model/languages.h"

#include <QDir>

Settings::Switch::Switch(Settings *owner, QStringView word, bool byDefault, const char *text)
    : Preference(owner, word, byDefault)
    , menuText(text)
{
    owner->m_switches << this;
}

Settings::Settings(const QString &path, const QString &languageOverride)
    : m_file(path, maxFileSize)
{
    m_retryTimer.setSingleShot(true);
    connect(&m_retryTimer, &QTimer::timeout, this, &Settings::save);
    if (!languageOverride.isEmpty())
        language.chosen = languageOverride;
}

void Settings::setAnimatedByDefault(bool isAnimatedByDefault)
{
    isAnimated.defaultValue = isAnimatedByDefault;
    emit changed();
}

void Settings::read(const QString &key, std::optional<bool> &value)
{
    value = valueOf(boolKeys, m_file.text(key));
    if (!value)
        reportIfInvalid(key, wordsOf(boolKeys));
}

void Settings::write(const QString &key, bool value)
{
    m_file.setText(key, keyFor(boolKeys, value));
}

void Settings::read(const QString &key, std::optional<Theme> &value)
{
    value = valueOf(themeKeys, m_file.text(key));
    if (!value)
        reportIfInvalid(key, wordsOf(themeKeys));
}

void Settings::write(const QString &key, Theme value)
{
    m_file.setText(key, keyFor(themeKeys, value));
}

// A language may be given by its code or by its own name.
void Settings::read(const QString &key, std::optional<QString> &code)
{
    const QString name = m_file.text(key);
    code = closestLanguage(name);
    if (isSameWord(name, u"system"))
        code = QString();
    for (const Language &each : allLanguages) {
        if (isSameWord(name, each.ownName))
            code = each.code.toString();
    }
    if (!code)
        reportIfInvalid(key, languageCodes());
}

void Settings::write(const QString &key, const QString &code)
{
    m_file.setText(key, code);
}

void Settings::read(const QString &key, std::optional<QByteArray> &bytes)
{
    bytes = m_file.bytes(key);
}

void Settings::write(const QString &key, const QByteArray &bytes)
{
    m_file.setBytes(key, bytes);
}

void Settings::read(const QString &key, std::optional<QUrl> &url)
{
    url = QUrl::fromEncoded(m_file.bytes(key));
}

void Settings::write(const QString &key, const QUrl &url)
{
    m_file.setBytes(key, url.toEncoded());
}

// An invalid value is an error, but a missing one is not.
void Settings::reportIfInvalid(const QString &key, const QStringList &choices)
{
    if (m_file.text(key).isEmpty())
        return;
    m_contentErrors.append({QT_TRANSLATE_NOOP("FileError", "%1 should be one of %3, not “%2”."),
                            key, m_file.text(key), choices});
}

void Settings::save()
{
    m_file.save();
    if (m_file.error())
        m_retryTimer.start(AtomicFile::retryDelayMs);
    emit changed();
}

QStringList Settings::warnings(const std::optional<FileError> &alreadyReported) const
{
    QStringList list;
    if (!m_contentErrors.isEmpty()) {
        list << tr("A preference was not understood. %1 The file is %2")
                    .arg(FileErrors{m_contentErrors}.contentErrorsText(),
                         QDir::toNativeSeparators(m_file.path()));
    }
    if (m_file.error() && m_file.error() != alreadyReported)
        list << tr("Your preferences cannot be saved. %1").arg(m_file.error()->toText());
    return list;
}
