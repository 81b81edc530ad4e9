#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/score.h"
#include "generator/content/calendar.h"
#include "sync/protocol/constants.h"

namespace orime::protocol {

enum class Period : std::uint8_t { Week, All };

struct Entry {
    int rank = 0;
    std::string alias;
    Score score;               ///< in a daily ranking
    int points = 0;            ///< in a points ranking
    std::optional<int> rating; ///< in a rating's table, and only there

    bool operator==(const Entry&) const = default;
};

/// How many players have one result.
struct Tally {
    Score score;
    int players = 0;

    bool operator==(const Tally&) const = default;
};

/// The bars of a chart: par, one fold over, two over, more than that, and any result with a hint.
inline constexpr int kBars = 5;

int barOf(Score score, int par);

/// One page of a daily's ranking, of the points, or of the ratings.
struct Ranking {
    int players = 0;
    std::vector<Entry> entries;
    std::optional<Entry> you;
    bool signedIn = false;        ///< the cookie was good, so no `you` means no result
    std::optional<int> par;       ///< of a daily, and only of a daily
    std::vector<Tally> histogram; ///< of a daily, the best result first

    /// The players in each bar. It must be a daily's.
    std::array<std::int64_t, kBars> bars() const;

    /// Throws InputError.
    static Ranking parse(std::string_view body);
    std::string encode() const;
};

std::string dailyRankingPath(Date date, Mode mode);
std::string pointsRankingPath(Mode mode, Period period);
std::string ratingRankingPath(Mode mode);

/// The path of one page of that ranking. The offset is kMaxOffset at most, and the limit kMaxLimit.
std::string pagedPath(const std::string& rankingPath, int offset, int limit = kDefaultLimit);

} // namespace orime::protocol
