#pragma once

#include <memory>
#include <stdexcept>

#include "geometry/error_text.h"

namespace orime {

/// Something that a person typed, saved or sent cannot be used. It names the place and the cause, in English
/// in what().
class InputError : public std::runtime_error {
public:
    explicit InputError(const ErrorText& text)
        : std::runtime_error(text.inEnglish()), text_(std::make_shared<const ErrorText>(text)) {}

    InputError(const ErrorText& place, const ErrorText& cause) : InputError(place.followedBy(cause)) {}

    const ErrorText& text() const { return *text_; }

private:
    std::shared_ptr<const ErrorText> text_; ///< shared, since copying an exception must not throw
};

} // namespace orime
