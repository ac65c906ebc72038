#include "view/sound/sound.h"

#ifdef Q_OS_WIN
#include <QFile>
#include <qt_windows.h>

#include <map>
#include <mmsystem.h>

void playSound(Sound sound)
{
    static std::map<Sound, QByteArray> cache; // Windows reads the bytes while it plays
    if (!cache.contains(sound)) {
        QFile file(fileOf(sound));
        if (!file.open(QIODevice::ReadOnly))
            return;
        cache[sound] = file.readAll();
    }
    PlaySoundA(cache[sound].constData(), nullptr, SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
}
#endif
