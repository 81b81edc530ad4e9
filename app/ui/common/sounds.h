#pragma once

#include <cstdint>

namespace orime {

enum class Sound : std::uint8_t { Snap, Fold, Unfold, Refusal, Win, Snip };

/// From 0, which is mute, to 1. It is 0 until it is set.
void setVolume(double volume);

/// Returns at once. Nothing is loaded before the first sound, and nothing is heard with no audio device or in
/// a build without SDL2.
void playSound(Sound sound);

} // namespace orime
