#include "app/ui/common/sounds.h"

#ifdef ORIME_SOUND
#include <array>
#include <optional>

#include <QCoreApplication>

#include "app/ui/sound/sound_thread.h"
#endif

namespace orime {
namespace {

double loudness = 0;

#ifdef ORIME_SOUND
/// It lasts from the first sound until the application ends.
SoundThread& soundThread() {
    static std::optional<SoundThread> thread;
    if (!thread) {
        thread.emplace();
        qAddPostRoutine([] { thread.reset(); });
    }
    return *thread;
}
#endif

} // namespace

void setVolume(double volume) {
    loudness = volume;
}

void playSound([[maybe_unused]] Sound sound) {
#ifdef ORIME_SOUND
    constexpr std::array kNames{"snap", "fold", "unfold", "refusal", "win", "snip"};
    if (loudness > 0) {
        soundThread().play(QStringLiteral(":/sounds/%1.wav").arg(kNames[static_cast<std::size_t>(sound)]),
                           loudness);
    }
#endif
}

} // namespace orime
