#pragma once

#include <string>
#include <string_view>

namespace orime::server {

/// Markup that is safe to send. Text can get into it only by being escaped.
class Html {
public:
    Html() = default;
    Html(std::string_view text);
    Html(const std::string& text) : Html(std::string_view(text)) {}
    Html(const char* text) : Html(std::string_view(text)) {}
    Html(long long number) : markup_(std::to_string(number)) {}

    /// For markup that the server itself has made.
    static Html trusted(std::string_view markup);

    /// Literal markup, with each `{}` replaced by the next part.
    template <std::size_t Size, typename... Parts>
    static Html of(const char (&pattern)[Size], const Parts&... parts) {
        return filled(pattern, {Html(parts)...});
    }

    Html& operator+=(const Html& more);
    const std::string& markup() const { return markup_; }

private:
    static Html filled(std::string_view pattern, std::initializer_list<Html> parts);

    std::string markup_;
};

} // namespace orime::server
