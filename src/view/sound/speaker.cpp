#include "view/sound/speaker.h"

#include <QFile>

#include <map>

#if defined(Q_OS_WIN)
#include <qt_windows.h>

#include <mmsystem.h>
#elif defined(Q_OS_MACOS)
#include <QTemporaryFile>
#include <QUrl>

#include <AudioToolbox/AudioServices.h>

#include <memory>
#else
#include "view/sound/pulse.h"
#endif

QString fileOf(Sound sound)
{
    const std::map<Sound, QStringView> names{{Sound::X, u"x"},
                                             {Sound::O, u"o"},
                                             {Sound::Refusal, u"refusal"},
                                             {Sound::Win, u"win"},
                                             {Sound::Loss, u"loss"},
                                             {Sound::Draw, u"draw"},
                                             {Sound::RightAnswer, u"right"}};
    return QStringLiteral(":/sounds/%1.wav").arg(names.at(sound));
}

void playSound(Sound sound)
{
    QFile file(fileOf(sound));
    if (!file.open(QIODevice::ReadOnly))
        return;
#if defined(Q_OS_WIN)
    static std::map<Sound, QByteArray> kept; // Windows reads the bytes while it plays
    const QByteArray &wav = kept.try_emplace(sound, file.readAll()).first->second;
    PlaySoundA(wav.constData(), nullptr, SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
#elif defined(Q_OS_MACOS)
    static std::map<Sound, std::pair<std::unique_ptr<QTemporaryFile>, SystemSoundID>> kept;
    auto &[copy, id] = kept[sound];
    if (!copy) { // macOS plays only real files
        copy.reset(QTemporaryFile::createNativeFile(file));
        if (!copy)
            return;
        copy->flush();
        const CFURLRef url = QUrl::fromLocalFile(copy->fileName()).toCFURL();
        AudioServicesCreateSystemSoundID(url, &id);
        CFRelease(url);
    }
    AudioServicesPlaySystemSound(id);
#else
    constexpr int headerSize = 44;
    playThroughPulse(file.readAll().sliced(headerSize));
#endif
}
