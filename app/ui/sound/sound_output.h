#pragma once

#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include <QString>

namespace orime {

/// The default output, through SDL2. Where there is none, or no SDL2, it is silent. Any call may block.
class SoundOutput {
public:
    SoundOutput();
    ~SoundOutput();
    SoundOutput(const SoundOutput&) = delete;
    SoundOutput& operator=(const SoundOutput&) = delete;

    /// It was open, and has gone since.
    bool isLost() const;

    /// The file must be in the format that resources/sounds/make.sh writes.
    void play(const QString& path, double volume);

private:
    void fill(std::span<std::int16_t> buffer);

    bool hasSdl_;
    std::uint32_t device_ = 0;
    std::mutex mutex_;
    std::vector<double> ahead_; ///< the sum of all that is yet to be heard
};

} // namespace orime
