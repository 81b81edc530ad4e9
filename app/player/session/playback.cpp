#include "app/player/session/playback.h"

#include <algorithm>

#include "generator/puzzle/puzzle.h"

namespace orime {

Playback::Playback(const Goal& goal, Folds folds, int step)
    : folds_(std::move(folds)), positions_(positionsAlong(goal.start(), folds_)), step_(step) {
    beat_.setInterval(std::chrono::milliseconds(1400));
    connect(&beat_, &QTimer::timeout, this, &Playback::advance);
}

std::optional<Fold> Playback::nextFold() const {
    return step_ < std::ssize(folds_) ? std::optional(folds_[step_]) : std::nullopt;
}

void Playback::goTo(int step) {
    beat_.stop();
    emit changed(std::exchange(step_, std::clamp(step, 0, static_cast<int>(folds_.size()))));
}

void Playback::setRunning(bool isRunning) {
    isRunning ? beat_.start() : beat_.stop();
    emit changed(std::exchange(step_, isRunning && !nextFold() ? 0 : step_));
}

void Playback::advance() {
    ++step_;
    if (!nextFold()) {
        beat_.stop();
    }
    emit changed(step_ - 1);
}

} // namespace orime
