#pragma once

#include <QString>

namespace orime {

/// Plays a WAV file to its end on the default output, over whatever is playing, at a volume from 0 to 1.
/// It only leaves word for a thread of its own, so no state of the sound system can hold up the caller.
void playWave(const QString& path, double volume);

} // namespace orime
