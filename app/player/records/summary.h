#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <QString>
#include <QVariant>

#include "app/player/records/clock.h"
#include "app/player/records/notes.h"
#include "app/player/records/play_request.h"
#include "app/player/records/results.h"
#include "game/rating.h"
#include "sync/client/account.h"

// What a profile stores, as plain values.
namespace orime {

/// Where an attempt belongs. It holds no place in a pack, so levels may move without losing their results.
struct AttemptId {
    /// In the order of Origin's alternatives.
    enum class Kind : std::uint8_t { Level, Daily, Practice, Shared, Ranked, Set };

    Kind kind = Kind::Level;
    Mode mode{};
    Date daily{}; ///< only for Kind::Daily
    std::string key;
    SetOrigin inSet; ///< only for Kind::Set

    static AttemptId of(const PlayRequest& request);

    /// Its puzzle came without a proof of its par.
    bool mayHaveLowerPar() const { return kind == Kind::Shared || kind == Kind::Set; }

    auto operator<=>(const AttemptId&) const = default;
};

struct OpenAttempt {
    std::string goal; ///< Goal::encode(), decoded only when it is wanted
    std::optional<Folds> solution;
    std::optional<int> par;
    std::string name;
    Date begun{};
    int carriedHints = 0;
    Moves moves;
    std::int64_t movedAt = 0; ///< higher for a later move
    Notes notes;
    bool isRated = false; ///< practice at My level, which waits until it is won or skipped
    bool isInSet = false; ///< so its hints are kept even with no move, as after watching the solution

    bool hasWork() const { return !moves.empty() || notes != Notes{}; }

    /// Otherwise it has only been looked at, and is forgotten.
    bool isKept() const { return hasWork() || isRated || (isInSet && carriedHints > 0); }
};

struct Win {
    AttemptId id;
    std::string likeness;
    Date begun{};
    Date won{};
    Moves log;
    Result result;
    std::int64_t wonAt = 0; ///< on the scale of OpenAttempt::movedAt
};

/// The first attempt at a practice puzzle, once it is won or given up.
struct PracticeGame {
    Mode mode{};
    std::string key;
    std::string likeness;
    Date day{};
    std::int64_t playedAt = 0; ///< on the scale of OpenAttempt::movedAt
    int par = 0;
    double outcome = kGivenUp;
    Rating
        after; ///< the player's; it follows from the earlier games, and is kept so that they need not be read
};

/// How many of a mode's practice wins, and of its rated games, are read at the start.
inline constexpr int kRecentPractice = 2;

/// The bytes of each pack's `.orime` file, by the pack's id.
using PackFiles = std::map<QString, QByteArray>;

template <typename Map>
typename Map::mapped_type valueIn(const Map& map, const typename Map::key_type& key,
                                  const typename Map::mapped_type& fallback = {}) {
    const auto found = map.find(key);
    return found == map.end() ? fallback : found->second;
}

/// All that is kept in memory. It grows with the dailies and levels that are won, and not with practice.
struct Summary {
    std::map<AttemptId, OpenAttempt> open;
    std::map<std::string, int> stars;
    DailyResults dailies;
    std::map<std::string, std::vector<Win>> wins; ///< all but practice, by the puzzle's key, the oldest first
    std::map<Mode, std::vector<Win>> recentPractice;
    std::map<Mode, int> highestPracticePar;
    std::map<Mode, int> highestPerfectPar;             ///< of three-star wins in practice and ranked play
    std::map<Mode, std::vector<PracticeGame>> games;   ///< the last few before the start, and all since
    std::map<std::pair<Date, std::string>, int> hints; ///< taken on a day, by the puzzle's key
    std::set<std::string> unproven;                    ///< share codes
    std::int64_t latest = 0;                           ///< the time of the last move or win

    PackFiles packs;
    std::map<QString, QString> drafts;
    std::set<std::string> borrowed; ///< the keys of puzzles in the player's packs that others made

    QString playerName;
    std::map<QString, QVariant> settings;
    client::Account account;

    /// The present time, but later than every other move's even if the clock has been put back.
    std::int64_t nextMoment(const Clock& clock);

    bool hasBeenPlayed() const;
    bool isWorthBackingUp() const;

    // These keep the better of the old and the new, so the order of results does not matter.
    void addStars(const std::string& key, int count);
    void addDaily(Date date, Mode mode, const DailyResult& result);

    /// Wins and games must come in the order in which they were played.
    void add(const Win& win);
    void add(const PracticeGame& game);

    /// Lowers the par of a shared puzzle's wins, and its stars with them. False if none had a higher one.
    bool lowerPar(const std::string& key, int par);

    std::optional<BestWin> bestWin(const std::string& key) const;
    SetLogs setLogs() const;
    std::optional<int> highestParWon(Mode mode) const;
    /// 0 if there is none.
    int highestParWithAllStars(Mode mode) const;

    /// As a level, a shared puzzle, a daily or the latest practice.
    bool hasAllStars(const std::string& key) const;
};

} // namespace orime
