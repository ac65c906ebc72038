#include "view/sound/sound.h"

#ifdef Q_OS_MACOS
#include <QTemporaryFile>
#include <QUrl>

#include <AudioToolbox/AudioServices.h>
#include <map>
#include <memory>

namespace {

// macOS plays only real files, and ours are inside the program.
struct SystemSound
{
    std::unique_ptr<QTemporaryFile> copy;
    SystemSoundID id = 0;
};

SystemSound makeSystemSound(Sound sound)
{
    SystemSound made;
    made.copy.reset(QTemporaryFile::createNativeFile(fileOf(sound)));
    if (!made.copy || !made.copy->flush())
        return {};
    const CFURLRef url = QUrl::fromLocalFile(made.copy->fileName()).toCFURL();
    AudioServicesCreateSystemSoundID(url, &made.id);
    CFRelease(url);
    const UInt32 no = 0; // or it is silent while the system's interface sounds are off
    AudioServicesSetProperty(kAudioServicesPropertyIsUISound, sizeof made.id, &made.id, sizeof no,
                             &no);
    return made;
}

} // namespace

void playSound(Sound sound)
{
    static std::map<Sound, SystemSound> cache;
    if (!cache[sound].copy)
        cache[sound] = makeSystemSound(sound);
    if (cache[sound].copy)
        AudioServicesPlaySystemSound(cache[sound].id);
}
#endif
