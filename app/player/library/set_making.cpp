#include "app/player/library/set_making.h"

#include <array>

#include "generator/content/fresh_deal.h"
#include "generator/formats/safe_name.h"
#include "generator/formats/share_code.h"
#include "geometry/input_error.h"
#include "sync/protocol/constants.h"
#include "sync/protocol/names.h"

namespace orime {

std::vector<protocol::SetPuzzle> SetMaking::puzzlesOf(const KeptPack& pack) {
    if (pack.size() > protocol::kMaxPuzzlesOfSet) {
        throw InputError(tr("A set holds up to %L1 puzzles, and these are %L2. Select some of them first.")
                             .arg(protocol::kMaxPuzzlesOfSet)
                             .arg(pack.size())
                             .toStdString());
    }
    std::vector<protocol::SetPuzzle> puzzles;
    for (const KeptPuzzlePtr& kept : pack.puzzles) {
        puzzles.push_back({shareCodeOf(kept->puzzle), fitted(kept->puzzle.name)});
    }
    return puzzles;
}

std::vector<protocol::SetPuzzle> SetMaking::dealChallenge(const std::set<Mode>& modes, Date today,
                                                          Random& random, const std::stop_token& stop) {
    const std::vector<Mode> turns(modes.begin(), modes.end());
    std::vector<protocol::SetPuzzle> puzzles;
    FreshRequest request{.today = today};
    for (const int par : std::array{2, 3, 3, 4, 4}) {
        request.mode = turns.empty() ? kModes.front() : turns[puzzles.size() % turns.size()];
        request.par = par;
        if (const std::optional<Puzzle> puzzle = dealFresh(request, random, stop)) {
            noteRecent(request.recent, puzzle->goal->likeness());
            puzzles.push_back({shareCodeOf(*puzzle)});
        }
    }
    return puzzles;
}

std::string SetMaking::fitted(const std::string& name) {
    std::u32string points = QString::fromStdString(safeName(name)).toStdU32String();
    if (std::ssize(points) > protocol::kMaxNameLength) {
        points.resize(protocol::kMaxNameLength);
        points.back() = U'…';
    }
    try {
        return protocol::plainName(QString::fromStdU32String(points).toStdString());
    } catch (const InputError&) {
        return {}; // nothing of it shows
    }
}

} // namespace orime
