#pragma once

#include "app/player/library/puzzle_library.h"
#include "app/player/progress/practice_supply.h"
#include "app/player/progress/profile.h"

namespace orime {

/// What is played after what: through a chapter, through a pack, or on and on in practice.
class Course {
public:
    using Receiver = std::function<void(const std::optional<PlayRequest>&)>;

    Course(Profile& profile, const PuzzleLibrary& library, PracticeSupply& practice)
        : profile_(profile), library_(library), practice_(practice) {}

    /// Remembers the pack, since one puzzle may be in several.
    PlayRequest beginPack(const KeptPack& kept, int index);

    /// Gets ready for what follows this one, and forgets any earlier call of next().
    void prepareAfter(const PlayRequest& played);
    /// Hands over what follows, or nothing at the end. That is at once, unless it has yet to be dealt; then
    /// it is later, if `context` is still there.
    void next(const PlayRequest& played, QObject* context, const Receiver& receive);

    /// The puzzle that follows this one in its pack.
    std::optional<PlayRequest> nextInPack(const Puzzle& puzzle) const;

private:
    Profile& profile_;
    const PuzzleLibrary& library_;
    PracticeSupply& practice_;
};

} // namespace orime
