#pragma once

#include <set>
#include <stop_token>
#include <vector>

#include <QCoreApplication>

#include "app/player/library/kept_pack.h"
#include "generator/puzzle/random.h"
#include "sync/protocol/set_contents.h"

namespace orime {

/// What goes into a set: a pack's puzzles, or fresh deals.
class SetMaking {
    Q_DECLARE_TR_FUNCTIONS(SetMaking)

public:
    /// A challenge is due so long after it is dealt.
    static constexpr std::chrono::days kChallengeTime{7};

    /// Throws InputError, translated, if there are too many.
    static std::vector<protocol::SetPuzzle> puzzlesOf(const KeptPack& pack);

    /// Five of rising par, which go round those modes. There are fewer only if it is stopped.
    static std::vector<protocol::SetPuzzle> dealChallenge(const std::set<Mode>& modes, Date today,
                                                          Random& random, const std::stop_token& stop);

    /// The name on one line, cut to the length that a set takes. It may be empty.
    static std::string fitted(const std::string& name);
};

} // namespace orime
