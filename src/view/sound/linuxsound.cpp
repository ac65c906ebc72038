#include "view/sound/sound.h"

#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
#include <QFile>
#include <QLibrary>

#include <atomic>
#include <thread>

namespace {

// The few declarations needed from pulse/simple.h, so that the build does not depend on it.
struct SampleSpec
{
    int format = 3; // PA_SAMPLE_S16LE
    quint32 rate = 22'050;
    quint8 channels = 1;
};

struct BufferSizes
{
    quint32 maxLength = ~0U; // the server's default
    quint32 target = 2205;   // 50 ms; by default a short sound could wait two seconds
    quint32 prebuffer = ~0U;
    quint32 minRequest = ~0U;
    quint32 fragment = ~0U;
};

template <typename Function>
Function *pulseFunction(const char *name)
{
    return reinterpret_cast<Function *>(QLibrary::resolve(QStringLiteral("pulse-simple"), 0, name));
}

struct Pulse
{
    using Open = void *(const char *, const char *, int, const char *, const char *,
                        const SampleSpec *, const void *, const BufferSizes *, int *);
    using Write = int(void *, const void *, size_t, int *);
    using Drain = int(void *, int *);
    using Close = void(void *);

    Open *open = pulseFunction<Open>("pa_simple_new");
    Write *write = pulseFunction<Write>("pa_simple_write");
    Drain *drain = pulseFunction<Drain>("pa_simple_drain");
    Close *close = pulseFunction<Close>("pa_simple_free");
};

std::atomic<int> soundsPlaying = 0;

// Connects once per sound, so that no connection wakes the idle game.
void playToTheEnd(const Pulse &pulse, const QByteArray &samples)
{
    constexpr int playback = 1; // PA_STREAM_PLAYBACK
    const SampleSpec spec;
    const BufferSizes sizes;
    if (void *stream = pulse.open(nullptr, "Tic-Tac-Toe", playback, nullptr, "game", &spec, nullptr,
                                  &sizes, nullptr)) {
        if (pulse.write(stream, samples.constData(), samples.size(), nullptr) == 0)
            pulse.drain(stream, nullptr);
        pulse.close(stream);
    }
    --soundsPlaying;
}

// Plays 16-bit mono samples at 22,050 Hz through PulseAudio, or PipeWire's compatible server. The
// library is loaded at the first sound, if the system has it.
void playThroughPulse(const QByteArray &samples)
{
    static const Pulse pulse;
    constexpr int maxAtOnce = 3;
    if (!pulse.open || soundsPlaying >= maxAtOnce)
        return;
    ++soundsPlaying;
    // Detached, so that a sound server that hangs cannot keep the game from quitting.
    std::thread(playToTheEnd, pulse, samples).detach();
}

} // namespace

void playSound(Sound sound)
{
    constexpr int headerSize = 44; // of a .wav file
    QFile file(fileOf(sound));
    if (file.open(QIODevice::ReadOnly))
        playThroughPulse(file.readAll().sliced(headerSize));
}
#endif
