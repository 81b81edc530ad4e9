#include "generator/json_text.h"

#include <algorithm>
#include <string>

#include <boost/locale/encoding_utf.hpp>
#include <nlohmann/json.hpp>

#include "geometry/input_error.h"

namespace orime {
namespace {

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    std::u16string units;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        const auto high = static_cast<unsigned char>(bytes[bigEndian ? i : i + 1]);
        const auto low = static_cast<unsigned char>(bytes[bigEndian ? i + 1 : i]);
        units += static_cast<char16_t>(high << 8 | low);
    }
    try {
        return boost::locale::conv::utf_to_utf<char>(units, boost::locale::conv::stop);
    } catch (const boost::locale::conv::conversion_error&) {
        throw InputError("not a puzzle file: it is neither UTF-8 nor UTF-16 text");
    }
}

/// JSON starts with an ASCII character, so UTF-16 with no mark has a zero in its first two bytes.
std::string toUtf8(std::string_view bytes) {
    const bool isBigEndian = bytes.starts_with("\xfe\xff") || bytes.starts_with('\0');
    const bool isLittleEndian = bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[1] == '\0');
    std::string text = isBigEndian || isLittleEndian ? fromUtf16(bytes, isBigEndian) : std::string(bytes);
    return text.starts_with(kByteOrderMark) ? text.substr(kByteOrderMark.size()) : text;
}

InputError errorAt(std::string_view text, std::size_t offset, const std::string& cause) {
    const std::string_view before = text.substr(0, offset);
    const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
    return InputError("line " + std::to_string(std::ranges::count(before, '\n') + 1) + ", column " +
                      std::to_string(column) + ": " + cause);
}

/// Where the object or list that opens at `start` closes, or else the text's end. It bounds the nesting
/// before the parser builds anything.
std::size_t endOfValue(std::string_view text, std::size_t start) {
    int depth = 0;
    bool inString = false;
    for (std::size_t i = start; i < text.size(); ++i) {
        const char character = text[i];
        if (character == '"') {
            inString = !inString;
        } else if (inString) {
            i += character == '\\' ? 1 : 0;
        } else if (character == '{' || character == '[') {
            if (++depth > kMaxJsonNesting) {
                throw errorAt(
                    text, i,
                    "nested too deeply: the limit is " + std::to_string(kMaxJsonNesting) + " levels");
            }
        } else if ((character == '}' || character == ']') && --depth == 0) {
            return i + 1;
        }
    }
    return text.size();
}

/// The parser's own words, less its place and the text that it quotes, which may be long or unprintable.
std::string causeOf(const nlohmann::json::exception& error) {
    std::string cause = error.what();
    if (cause.find("UTF-8") != std::string::npos) {
        return "the text is not UTF-8: save the file as UTF-8";
    }
    if (cause.find("unexpected '}'; expected string") != std::string::npos ||
        cause.find("unexpected ']'; expected '['") != std::string::npos) {
        return "not valid JSON: remove the comma before this bracket";
    }
    cause = cause.substr(0, cause.find("; last read"));
    return "not valid JSON: " + cause.substr(cause.find(" - ") + 3);
}

nlohmann::json parseValue(std::string_view text, std::size_t start, std::size_t end) {
    try {
        return nlohmann::json::parse(text.substr(start, end - start));
    } catch (const nlohmann::json::parse_error& error) {
        throw errorAt(text, start + error.byte - 1, causeOf(error));
    } catch (const nlohmann::json::out_of_range&) {
        throw errorAt(text, start, "what starts here holds a number that is too large");
    }
}

} // namespace

std::vector<nlohmann::json> parseJsonValues(std::string_view bytes) {
    const std::string text = toUtf8(bytes);
    std::vector<nlohmann::json> values;
    std::size_t start = 0;
    while ((start = text.find_first_not_of(" \t\r\n", start)) != std::string::npos) {
        if (text[start] != '{' && text[start] != '[') {
            throw errorAt(text, start,
                          values.empty() ? "not a puzzle file: it must be plain JSON, which starts with {"
                                         : "stray text after the closing }");
        }
        const std::size_t end = endOfValue(text, start);
        values.push_back(parseValue(text, start, end));
        start = end;
    }
    if (values.empty()) {
        throw InputError("the file is empty");
    }
    return values;
}

} // namespace orime
