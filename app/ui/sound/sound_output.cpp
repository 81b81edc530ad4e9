#include "app/ui/sound/sound_output.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

#include <QFile>
#include <QLibrary>

#define SDL_MAIN_HANDLED
#include <SDL.h>

// ORIME_SDL(SDL_Init) is that function, wherever it comes from.
#ifdef ORIME_SDL_LIBRARY
#define ORIME_SDL(name) reinterpret_cast<decltype(&(name))>(sdlLibrary().resolve(#name))
#else
#define ORIME_SDL(name) (&(name))
#endif

namespace orime {
namespace {

constexpr int kSampleRate = 22050;
constexpr Uint16 kSamplesPerBuffer = 512; // 23 ms

#ifdef ORIME_SDL_LIBRARY
QLibrary& sdlLibrary() {
    static auto* const library =
        new QLibrary(QStringLiteral(ORIME_SDL_LIBRARY)); // a stalled output outlives main()
    return *library;
}

bool loadSdl() {
    if (!sdlLibrary().load()) {
        qInfo("No sound: %s", qUtf8Printable(sdlLibrary().errorString()));
    }
    return sdlLibrary().isLoaded();
}
#else
bool loadSdl() {
    return true;
}
#endif

std::vector<std::int16_t> samplesOf(const QString& path) {
    QFile file(path);
    const QByteArray bytes = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    SDL_RWops* source = ORIME_SDL(SDL_RWFromConstMem)(bytes.constData(), static_cast<int>(bytes.size()));
    SDL_AudioSpec format;
    Uint8* wave = nullptr;
    Uint32 length = 0;
    if (ORIME_SDL(SDL_LoadWAV_RW)(source, 1, &format, &wave, &length) == nullptr) {
        qWarning("%s: %s", qUtf8Printable(path), ORIME_SDL(SDL_GetError)());
        return {};
    }
    std::vector<std::int16_t> samples(length / sizeof(std::int16_t));
    std::memcpy(samples.data(), wave, samples.size() * sizeof(std::int16_t));
    ORIME_SDL(SDL_FreeWAV)(wave);
    return samples;
}

} // namespace

SoundOutput::SoundOutput() : hasSdl_(loadSdl()) {
    if (!hasSdl_) {
        return;
    }
    ORIME_SDL(SDL_SetHint)(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // else SIGTERM would no longer end the game
    ORIME_SDL(SDL_SetHint)(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Orime");
    const SDL_AudioSpec wanted{.freq = kSampleRate,
                               .format = AUDIO_S16SYS,
                               .channels = 1,
                               .samples = kSamplesPerBuffer,
                               .callback =
                                   [](void* output, Uint8* buffer, int bytes) {
                                       static_cast<SoundOutput*>(output)->fill(
                                           {reinterpret_cast<std::int16_t*>(buffer),
                                            static_cast<std::size_t>(bytes) / sizeof(std::int16_t)});
                                   },
                               .userdata = this};
    if (ORIME_SDL(SDL_InitSubSystem)(SDL_INIT_AUDIO) == 0) {
        // With no name it is the default output, and the sound server moves it when that changes.
        device_ = ORIME_SDL(SDL_OpenAudioDevice)(nullptr, 0, &wanted, nullptr, 0);
    }
    if (device_ == 0) {
        qInfo("No sound: %s", ORIME_SDL(SDL_GetError)());
        return;
    }
    ORIME_SDL(SDL_PauseAudioDevice)(device_, 0);
}

SoundOutput::~SoundOutput() {
    if (hasSdl_) {
        ORIME_SDL(SDL_QuitSubSystem)(SDL_INIT_AUDIO); // it closes the device
        ORIME_SDL(SDL_TLSCleanup)(); // SDL does this itself only for the threads that it made
    }
}

bool SoundOutput::isLost() const {
    return device_ != 0 && ORIME_SDL(SDL_GetAudioDeviceStatus)(device_) == SDL_AUDIO_STOPPED;
}

void SoundOutput::play(const QString& path, double volume) {
    if (device_ == 0) {
        return;
    }
    const std::vector<std::int16_t> samples = samplesOf(path);
    const std::scoped_lock lock(mutex_);
    ahead_.resize(std::max(ahead_.size(), samples.size()));
    for (std::size_t index = 0; index < samples.size(); ++index) {
        ahead_[index] += samples[index] * volume;
    }
}

void SoundOutput::fill(std::span<std::int16_t> buffer) {
    using Limits = std::numeric_limits<std::int16_t>;
    const std::scoped_lock lock(mutex_);
    ahead_.resize(std::max(ahead_.size(), buffer.size()));
    for (std::size_t index = 0; index < buffer.size(); ++index) {
        buffer[index] = static_cast<std::int16_t>(
            std::clamp<long>(std::lround(ahead_[index]), Limits::min(), Limits::max()));
    }
    ahead_.erase(ahead_.begin(), ahead_.begin() + std::ssize(buffer));
}

} // namespace orime
