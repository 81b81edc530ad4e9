#include "sync/protocol/problem.h"

#include <algorithm>
#include <array>

namespace orime::protocol {
namespace {

struct Row {
    Code code;
    int status;
    std::string_view name;
};

constexpr std::array kRows{
    Row{Code::Malformed, 400, "malformed"},
    Row{Code::TooDeep, 400, "too-deep"},
    Row{Code::TooManyMoves, 400, "too-many-moves"},
    Row{Code::BadCredential, 401, "bad-credential"},
    Row{Code::BadSignature, 401, "bad-signature"},
    Row{Code::NotOwner, 403, "not-owner"},
    Row{Code::BadJoinCode, 403, "bad-join-code"},
    Row{Code::NotWonYet, 403, "not-won"},
    Row{Code::NotFound, 404, "not-found"},
    Row{Code::UnknownGroup, 404, "unknown-group"},
    Row{Code::UnknownMember, 404, "unknown-member"},
    Row{Code::WrongMethod, 405, "wrong-method"},
    Row{Code::TooSlow, 408, "too-slow"},
    Row{Code::StaleRevision, 409, "stale-revision"},
    Row{Code::NicknameTaken, 409, "nickname-taken"},
    Row{Code::UnknownPlayer, 410, "unknown-player"},
    Row{Code::BodyTooLarge, 413, "body-too-large"},
    Row{Code::IllegalMove, 422, "illegal-move"},
    Row{Code::NotWon, 422, "not-won"},
    Row{Code::DateTooEarly, 422, "date-too-early"},
    Row{Code::DateTooOld, 422, "date-too-old"},
    Row{Code::GroupFull, 422, "group-full"},
    Row{Code::TooManyGroups, 422, "too-many-groups"},
    Row{Code::TooManySets, 422, "too-many-sets"},
    Row{Code::RateLimited, 429, "rate-limited"},
    Row{Code::HeadersTooLarge, 431, "headers-too-large"},
    Row{Code::Internal, 500, "internal"},
    Row{Code::Unavailable, 503, "unavailable"},
};
static_assert(kRows.size() == static_cast<std::size_t>(Code::Unavailable) + 1);
static_assert(std::ranges::is_sorted(kRows, {}, &Row::code));

} // namespace

int statusOf(Code code) {
    return kRows[static_cast<std::size_t>(code)].status;
}

std::string_view nameOf(Code code) {
    return kRows[static_cast<std::size_t>(code)].name;
}

std::optional<Code> findCode(int status, std::string_view name) {
    const auto row = std::ranges::find_if(
        kRows, [&](const Row& each) { return each.status == status && each.name == name; });
    return row == kRows.end() ? std::nullopt : std::optional(row->code);
}

} // namespace orime::protocol
