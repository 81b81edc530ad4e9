#pragma once

#include <string>
#include <string_view>

#include "sync/protocol/constants.h"

// What people type for a group or a server. Whatever breaks a rule throws InputError, which never quotes it.
namespace orime::protocol {

/// A group's name, a nickname or a join code as it is kept: without direction marks, or blanks at its ends,
/// and with one space for each run of spaces. It must be UTF-8 on one line, of 1 to `longest` code
/// points. `what` names it in an error.
std::string plainName(std::string_view text, std::string_view what = "a name", int longest = kMaxNameLength);

/// The secret by which a group is joined.
class GroupCode {
public:
    static constexpr int kSymbols = 10;

    static GroupCode random();

    /// As leniently as a share code.
    static GroupCode parse(std::string_view text);

    /// As it travels: "7K3QZ0M9XA".
    const std::string& text() const { return text_; }

    /// For people: "7K3QZ-0M9XA".
    std::string spelt() const;

    bool operator==(const GroupCode&) const = default;

private:
    GroupCode() = default;

    std::string text_;
};

} // namespace orime::protocol
