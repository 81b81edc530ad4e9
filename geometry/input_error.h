#pragma once

#include <stdexcept>

namespace orime {

/// Something that a person typed, saved or sent cannot be used. The message names the cause and the place.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace orime
