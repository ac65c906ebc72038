#include "model/storage/settings.h"

Settings::Settings(const QString &path, Writer &writer, const QString &language)
    : m_file(path, largestPreferences)
    , m_writer(writer)
{
    m_nextTry.setSingleShot(true);
    connect(&m_nextTry, &QTimer::timeout, this, &Settings::save);

    const SmallFile::Contents contents = m_file.read();
    Damage damage{{}, path, {}};
    m_written = fromIni(decoded(contents.bytes.value_or(QByteArray())), damage.flaws);
    m_preferences = m_wanted = m_written;
    if (!language.isEmpty())
        m_preferences.language = language;
    tell(damage.flaws.isEmpty() ? std::nullopt : std::optional(damage), contents.failure);
}

Settings::~Settings()
{
    m_writer.waitForDone();
}

void Settings::save()
{
    m_writer.start([this, wanted = m_wanted] { tell({}, write(wanted)); });
}

// Runs on the writer's thread. It reads the file afresh, which keeps another window's choices.
std::optional<Failure> Settings::write(const Preferences &wanted)
{
    const SmallFile::Contents contents = m_file.read();
    if (contents.failure || wanted == m_written)
        return contents.failure;
    const QString text = decoded(contents.bytes.value_or(QByteArray()));
    std::optional<Failure> failure = m_file.write(withChanges(text, m_written, wanted).toUtf8());
    if (!failure)
        m_written = wanted;
    return failure;
}

// Later, on the main thread, when somebody is listening.
void Settings::tell(const std::optional<Damage> &damage, const std::optional<Failure> &failure)
{
    const auto report = [this, damage, failure] {
        if (failure)
            m_nextTry.start(Writer::msUntilNextTry);
        emit tried(damage, failure);
    };
    QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
}
