#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "geometry/input_error.h"

namespace orime::protocol {

/// Every reason for which a server refuses. docs/reference/protocol.md explains each.
enum class Code : std::uint8_t {
    Malformed,
    TooDeep,
    TooManyMoves,
    BadCredential,
    BadSignature,
    NotOwner,
    BadJoinCode,
    NotWonYet,
    NotFound,
    UnknownGroup,
    UnknownMember,
    WrongMethod,
    TooSlow,
    StaleRevision,
    NicknameTaken,
    UnknownPlayer,
    BodyTooLarge,
    IllegalMove,
    NotWon,
    DateTooEarly,
    DateTooOld,
    GroupFull,
    TooManyGroups,
    TooManySets,
    RateLimited,
    HeadersTooLarge,
    Internal,
    Unavailable,
};

int statusOf(Code code);

/// The name on the wire, such as "bad-signature".
std::string_view nameOf(Code code);

/// Nothing for one that only a newer version knows. Two codes share a name, and differ in their status.
std::optional<Code> findCode(int status, std::string_view name);

/// A refusal, as in RFC 9457. what() is its detail, which never quotes a secret.
class Problem : public InputError {
public:
    Problem(Code code, const std::string& detail, std::optional<std::chrono::seconds> retryAfter = {})
        : InputError(detail), code_(code), retryAfter_(retryAfter) {}

    Code code() const { return code_; }
    std::optional<std::chrono::seconds> retryAfter() const { return retryAfter_; }

private:
    Code code_;
    std::optional<std::chrono::seconds> retryAfter_;
};

} // namespace orime::protocol
