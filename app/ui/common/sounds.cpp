#include "app/ui/common/sounds.h"

#ifdef ORIME_SOUND
#include <array>

#include "app/ui/sound/sound_thread.h"
#endif

namespace orime {
namespace {

double loudness = 0;

} // namespace

void setVolume(double volume) {
    loudness = volume;
}

void playSound([[maybe_unused]] Sound sound) {
#ifdef ORIME_SOUND
    constexpr std::array kNames{"snap", "fold", "unfold", "refusal", "win"};
    if (loudness > 0) {
        playWave(QStringLiteral(":/sounds/%1.wav").arg(kNames[static_cast<std::size_t>(sound)]), loudness);
    }
#endif
}

} // namespace orime
