#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "game/move.h"
#include "generator/content/calendar.h"

// The bodies that a client posts. Every parse throws InputError, and ignores fields that it does not know.
namespace orime::protocol {

struct JoinRequest {
    std::string publicKey;
    std::optional<std::string> player;   ///< to renew, and never create
    std::optional<std::string> joinCode; ///< which a server may ask of a new player

    static JoinRequest parse(std::string_view body);
    std::string encode() const;
};

struct LogRequest {
    std::string player;
    Date date;
    Mode mode{};
    Moves moves;

    static LogRequest parse(std::string_view body);
    std::string encode() const;
};

/// Asks for a new ranked puzzle.
struct Next {
    Mode mode{};

    bool operator==(const Next&) const = default;
};

using RunMove = std::variant<Move, Next>;

struct RunRequest {
    std::string player;
    std::int64_t revision = 0;
    RunMove move;

    static RunRequest parse(std::string_view body);
    std::string encode() const;
};

struct ForgetRequest {
    std::string player;

    static ForgetRequest parse(std::string_view body);
    std::string encode() const;
};

/// The log itself if a server would take its length; else only its hints and the folds that stayed.
Moves withinLimit(const Moves& log);

} // namespace orime::protocol
