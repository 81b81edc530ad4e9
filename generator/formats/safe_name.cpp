#include "generator/formats/safe_name.h"

#include <algorithm>

#include <boost/algorithm/string/trim.hpp>
#include <boost/locale/encoding_utf.hpp>

namespace orime {
namespace {

/// Unicode's property Bidi_Control.
bool isDirectionMark(char32_t point) {
    return point == 0x061c || point == 0x200e || point == 0x200f || (point >= 0x202a && point <= 0x202e) ||
           (point >= 0x2066 && point <= 0x2069);
}

/// Unicode's category Zs.
bool isSpaceCharacter(char32_t point) {
    return (point >= 0x2000 && point <= 0x200a) ||
           std::u32string_view(U" \u00a0\u1680\u202f\u205f\u3000").find(point) != std::u32string_view::npos;
}

} // namespace

bool isControlOrSeparator(char32_t point) {
    return point < U' ' || (point >= 0x7f && point <= 0x9f) || point == 0x2028 || point == 0x2029;
}

std::string safeName(std::string_view name) {
    using boost::locale::conv::utf_to_utf;
    std::u32string points = utf_to_utf<char32_t>(std::string(name));
    std::ranges::replace_if(points, isControlOrSeparator, U' ');
    std::ranges::replace_if(points, isSpaceCharacter, U' ');
    std::erase_if(points, isDirectionMark);
    const auto areSpaces = [](char32_t left, char32_t right) { return left == U' ' && right == U' '; };
    points.erase(std::unique(points.begin(), points.end(), areSpaces), points.end());
    return boost::trim_copy(utf_to_utf<char>(points), std::locale::classic());
}

} // namespace orime
