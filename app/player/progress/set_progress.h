#pragma once

#include <optional>

#include "app/player/profile/profile.h"
#include "sync/protocol/set_contents.h"

namespace orime {

/// That puzzle, from 1. Nothing if the set has no such, or if only a newer version can read it.
std::optional<PlayRequest> requestFor(const protocol::SetContents& set, int puzzle);

/// How far the player had come in their sets when this was made.
class SetProgress {
public:
    /// A late win still counts, so a set waits for so long after its due date.
    static constexpr std::chrono::days kGrace{7};

    explicit SetProgress(const Profile& profile) : logs_(profile.attempts().setLogs()) {}

    /// Null for a puzzle that has not been tried.
    const SetLog* logAt(const protocol::SetContents& set, int puzzle) const;
    bool isWon(const protocol::SetContents& set, int puzzle) const;
    int winsIn(const protocol::SetContents& set) const;
    bool isBegun(const protocol::SetContents& set) const;
    bool isFinished(const protocol::SetContents& set) const { return winsIn(set) == std::ssize(set.puzzles); }

    /// Whether it is unfinished and still open, and so belongs on the home screen.
    bool isWaiting(const protocol::SetContents& set, Date today) const;
    bool isOverdue(const protocol::SetContents& set, Date today) const;

    /// The next that is still to be won, going round to the first. With 0, the first such.
    std::optional<PlayRequest> unwonAfter(const protocol::SetContents& set, int puzzle) const;

private:
    SetLogs logs_;
};

} // namespace orime
