#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string_view>

// The names and numbers that client and server agree on; see docs/reference/protocol.md.
namespace orime::protocol {

inline constexpr std::string_view kServerPath = "/v1/server";
inline constexpr std::string_view kSessionsPath = "/v1/sessions";
inline constexpr std::string_view kLogsPath = "/v1/logs";
inline constexpr std::string_view kRunPath = "/v1/run";
inline constexpr std::string_view kForgetPath = "/v1/forget";
inline constexpr std::string_view kDailyRankingPath = "/v1/rankings/daily/";
inline constexpr std::string_view kPointsRankingPath = "/v1/rankings/points/";
inline constexpr std::string_view kRatingRankingPath = "/v1/rankings/rating/";
inline constexpr std::string_view kGroupsPath = "/v1/groups";
inline constexpr std::string_view kJoinGroupPath = "/v1/groups/join";
inline constexpr std::string_view kLeaveGroupPath = "/v1/groups/leave";
inline constexpr std::string_view kRemoveMemberPath = "/v1/groups/remove";
inline constexpr std::string_view kChangeGroupPath = "/v1/groups/change";
inline constexpr std::string_view kRenameMemberPath = "/v1/groups/rename";
inline constexpr std::string_view kGroupTablesPath = "/v1/groups/";
inline constexpr std::string_view kSetsPath = "/v1/sets";
inline constexpr std::string_view kSetLogPath = "/v1/sets/log";
inline constexpr std::string_view kEraseSetPath = "/v1/sets/erase";

/// A feature of a server: ranked play takes the move `last`.
inline constexpr const char* kLastHintFeature = "last-hint";
/// It rates ranked play, counts its tries, and shows the solution of a skipped puzzle.
inline constexpr const char* kRatingFeature = "rating";
inline constexpr const char* kGroupsFeature = "groups";
inline constexpr const char* kSetsFeature = "sets";

inline constexpr const char* kSignatureHeader = "Orime-Signature";
inline constexpr std::string_view kCookiePrefix = "orime_session=";

inline constexpr std::size_t kMaxBodyBytes = std::size_t{64} * 1024;
inline constexpr std::size_t kMaxHeaderBytes = std::size_t{8} * 1024;
/// The most that a client reads. It holds the longest log of each member of a full group.
inline constexpr std::int64_t kMaxAnswerBytes = std::int64_t{8} << 20;
inline constexpr int kMaxJsonDepth = 8;
inline constexpr std::size_t kMaxLogMoves = 5000;
inline constexpr std::chrono::days kMaxLogAge{30};

/// Of a page of a public ranking.
inline constexpr int kDefaultLimit = 50;
inline constexpr int kMaxLimit = 100;
inline constexpr int kMaxOffset = 1000;

/// The rating's table lists those with so many games.
inline constexpr int kGamesToBeListed = 20;

inline constexpr int kMaxMembers = 200;
inline constexpr int kMaxGroupsOfPlayer = 20;

inline constexpr int kMaxSetsOfGroup = 100;
inline constexpr int kMaxPuzzlesOfSet = 50;
/// In Unicode code points, of a nickname, a join code, or the name of a group, a set or its puzzle.
inline constexpr int kMaxNameLength = 40;

/// The pars of the puzzles that score, in the order in which a day deals them in each mode.
inline constexpr std::array kScoringPars{2, 3, 3, 4, 5};

} // namespace orime::protocol
