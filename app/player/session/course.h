#pragma once

#include "app/player/library/puzzle_library.h"
#include "app/player/profile/profile.h"
#include "app/player/progress/practice_supply.h"

namespace orime {

namespace client {
class Client;
}

/// Where a puzzle stands in its chapter, pack or set, and what can be played on either side of it.
struct PlaceInCourse {
    int number = 1;
    int count = 1;
    std::optional<PlayRequest> previous;
    std::optional<PlayRequest> next;
    QString pack; ///< its title, or the set's name; empty in a chapter
};

/// How a puzzle's par compares with the highest that the player has won in its mode.
enum class Stretch : std::uint8_t { Familiar, AStepUp, WellAbove };

Stretch stretchOf(const Puzzle& puzzle, const Profile& profile);

/// What is played after what: along the journey, through a pack or a set, or on and on in practice.
class Course {
public:
    using Receiver = std::function<void(const std::optional<PlayRequest>&)>;

    Course(Profile& profile, PracticeSupply& practice, const client::Client& client)
        : profile_(profile), library_(profile.library()), practice_(practice), client_(client) {}

    /// Remembers the pack, since one puzzle may be in several.
    PlayRequest beginPack(const KeptPack& kept, int index);

    /// Gets ready for what follows this one, and forgets any earlier call of next(). The journey goes on from
    /// a level.
    void prepareAfter(const PlayRequest& played);
    /// Hands over what follows, or nothing at the end. That is at once, unless it has yet to be dealt; then
    /// it is later, if `context` is still there.
    void next(const PlayRequest& played, QObject* context, const Receiver& receive);
    /// What next() would hand over. Nothing in practice, where it has yet to be dealt.
    std::optional<PlayRequest> after(const PlayRequest& played) const;

    /// Nothing for a puzzle that stands alone.
    std::optional<PlaceInCourse> placeOf(const PlayRequest& played) const;
    /// One of today's dailies that is still to be won, other than that mode's.
    std::optional<PlayRequest> otherDaily(Mode played, Date today) const;

    /// The puzzle that follows this one in its pack.
    std::optional<PlayRequest> nextInPack(const Puzzle& puzzle) const;

private:
    std::optional<PlaceInCourse> placeInSet(const SetOrigin& origin) const;
    std::optional<PlaceInCourse> placeInPack(const Puzzle& puzzle) const;

    Profile& profile_;
    const PuzzleLibrary& library_;
    PracticeSupply& practice_;
    const client::Client& client_;
};

} // namespace orime
