#pragma once

#include <string>

#include <QTimeZone>

#include "tests/profile/support/transfers.h"

namespace orime::test {

/// A clock that stands still until it is moved.
class SetClock final : public Clock {
public:
    SetClock() { set("2026-12-25T12:00:00"); }

    QDateTime now() const override { return now_; }

    void set(const QString& localTime, const QTimeZone& zone = QTimeZone::utc());
    void advance(std::chrono::milliseconds time) { now_ = now_.addMSecs(time.count()); }

private:
    QDateTime now_;
};

/// The Shape puzzle that these folds solve, with their number as its par.
PlayRequest shape(const std::string& folds, const Origin& origin = SharedOrigin{});

/// Likewise in Two-tone.
PlayRequest tone(const std::string& folds, const Origin& origin);

/// From words such as "W4 undo hint".
Moves movesOf(const std::string& words);

/// Begins or resumes, and saves each move as the play screen does. A winning move finishes the attempt.
Attempt play(Profile& profile, const PlayRequest& request, const std::string& moves);

/// Plays the recorded solution.
void win(Profile& profile, const PlayRequest& request);

int starsOf(const Profile& profile, const PlayRequest& request);

/// A few days of every kind of play, ending on 2026-12-25. The fixtures in tests/data/ were written by it.
void playSampleHistory(Profile& profile, SetClock& clock);

/// Thirty wins a day up to the clock's date: two dailies, a level, and practice. One more attempt stays open.
void playLongHistory(Profile& profile, SetClock& clock, int wins);

/// The Colour puzzle of the sample history.
PlayRequest sampleColours(const Origin& origin);

/// What `profile_player loop` plays again and again, and the puzzle that its last move wins.
inline constexpr auto kLoopMoves = "E2 undo N3 NE5 reset W4 S4";
inline constexpr auto kLoopPuzzle = "W4 S4";

} // namespace orime::test
