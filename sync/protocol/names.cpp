#include "sync/protocol/names.h"

#include <algorithm>

#include <boost/algorithm/string/trim.hpp>
#include <boost/locale/encoding_utf.hpp>

#include "generator/formats/safe_name.h"
#include "generator/puzzle/symbols.h"
#include "geometry/input_error.h"
#include "sync/protocol/crypto.h"

namespace orime::protocol {
namespace {

using boost::locale::conv::utf_to_utf;

/// What shows as nothing, and comes along when a name is pasted.
bool isBlank(char32_t point) {
    return std::u32string_view(U" \t\r\n\u00a0\u3000\u200b\u200c\u200d\u2060\u2800\u3164\ufeff")
               .find(point) != std::u32string_view::npos;
}

} // namespace

std::string plainName(std::string_view text, std::string_view what, int longest) {
    const std::string given(text);
    const std::u32string typed = boost::trim_copy_if(utf_to_utf<char32_t>(given), isBlank);
    const bool isUtf8 = utf_to_utf<char>(utf_to_utf<char32_t>(given)) == given;
    if (!isUtf8 || std::ranges::any_of(typed, isControlOrSeparator)) {
        throw InputError(std::string(what) + " must be plain text on one line");
    }
    const std::u32string points = boost::trim_copy_if(utf_to_utf<char32_t>(safeName(given)), isBlank);
    if (points.empty() || std::ssize(points) > longest) {
        throw InputError(std::string(what) + " must have from 1 to " + std::to_string(longest) +
                         " characters");
    }
    return utf_to_utf<char>(points);
}

GroupCode GroupCode::random() {
    GroupCode code;
    for (const char byte : randomBytes(kSymbols)) {
        code.text_ += kAlphabet[static_cast<unsigned char>(byte) % kAlphabet.size()];
    }
    return code;
}

GroupCode GroupCode::parse(std::string_view text) {
    const Symbols symbols = symbolsOf(text);
    if (std::ssize(symbols) != kSymbols || std::ranges::count(symbols, kForeign) > 0) {
        throw InputError("a group's code is " + std::to_string(kSymbols) +
                         " letters and digits, none of them U");
    }
    GroupCode code;
    for (const std::uint8_t symbol : symbols) {
        code.text_ += kAlphabet[symbol];
    }
    return code;
}

std::string GroupCode::spelt() const {
    return text_.substr(0, kSymbols / 2) + "-" + text_.substr(kSymbols / 2);
}

} // namespace orime::protocol
