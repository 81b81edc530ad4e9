#include "geometry/error_text.h"

#include <string_view>
#include <utility>

namespace orime {
namespace {

/// In one pass, since an argument may itself hold "%1".
std::string withArguments(std::string_view wording, const std::vector<std::string>& arguments) {
    std::string text;
    for (std::size_t i = 0; i < wording.size(); ++i) {
        const int number = wording[i] == '%' && i + 1 < wording.size() ? wording[i + 1] - '0' : 0;
        if (number >= 1 && number <= std::ssize(arguments)) {
            text += arguments[number - 1];
            ++i;
        } else {
            text += wording[i];
        }
    }
    return text;
}

} // namespace

ErrorText::ErrorText(Part part) : parts_{std::move(part)} {}

ErrorText::ErrorText(std::string plain) : ErrorText(Part{nullptr, {std::move(plain)}}) {}

ErrorText ErrorText::tr(const char* id) {
    return ErrorText(Part{id, {}});
}

ErrorText ErrorText::arg(std::string argument) const {
    ErrorText filled = *this;
    filled.parts_.back().arguments.push_back(std::move(argument));
    return filled;
}

ErrorText ErrorText::followedBy(const ErrorText& rest) const {
    ErrorText chain = *this;
    chain.parts_.insert(chain.parts_.end(), rest.parts_.begin(), rest.parts_.end());
    return chain;
}

std::string ErrorText::in(const Wording& language) const {
    std::string text;
    for (const Part& part : parts_) {
        text += &part == &parts_.front() ? "" : ": ";
        text +=
            part.id != nullptr ? withArguments(language(part.id), part.arguments) : part.arguments.front();
    }
    return text;
}

std::string ErrorText::inEnglish() const {
    return in([](const char* id) { return id; });
}

} // namespace orime
