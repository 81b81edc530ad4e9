#pragma once

#include <future>
#include <memory>
#include <thread>

#include <QString>

namespace orime {

/// Plays sounds on a thread of its own, so no state of the sound system can hold up the caller.
class SoundThread {
public:
    SoundThread();
    /// Closes the output and ends the thread, which uses parts of Qt that go when the program ends. If a
    /// sound server has stalled, it gives up after a moment.
    ~SoundThread();
    SoundThread(const SoundThread&) = delete;
    SoundThread& operator=(const SoundThread&) = delete;

    /// Plays a WAV file to its end on the default output, over whatever is playing, at a volume from 0 to 1.
    void play(const QString& path, double volume);

private:
    class Worker;

    std::shared_ptr<Worker> worker_; ///< shared with the thread, which may be left behind
    std::future<void> ended_;
    std::thread thread_;
};

} // namespace orime
