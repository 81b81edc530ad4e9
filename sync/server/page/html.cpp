#include "sync/server/page/html.h"

namespace orime::server {

Html::Html(std::string_view text) {
    constexpr std::string_view special = "<>&\"'";
    for (const char symbol : text) {
        if (special.find(symbol) == std::string_view::npos) {
            markup_ += symbol;
        } else {
            markup_.append("&#").append(std::to_string(symbol)).append(";");
        }
    }
}

Html Html::trusted(std::string_view markup) {
    Html html;
    html.markup_ = markup;
    return html;
}

Html& Html::operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
}

Html Html::filled(std::string_view pattern, std::initializer_list<Html> parts) {
    constexpr std::string_view gap = "{}";
    Html html;
    for (const Html& part : parts) {
        const std::string_view before = pattern.substr(0, pattern.find(gap));
        html.markup_.append(before).append(part.markup_);
        pattern = pattern.substr(before.size() + gap.size());
    }
    html.markup_ += pattern;
    return html;
}

} // namespace orime::server
