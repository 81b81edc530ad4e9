#include "generator/formats/json_text.h"

#include <algorithm>
#include <sstream>
#include <string>

#include <boost/locale/encoding_utf.hpp>
#include <nlohmann/json.hpp>

#include "geometry/input_error.h"

namespace orime {
namespace {

/// More than the shortest puzzles that would fill a file.
constexpr int kMaxObjects = 200'000;

constexpr std::string_view kSpaces = " \t\r\n";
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
        throw InputError(ErrorText::tr("not a puzzle file: it is neither UTF-8 nor UTF-16 text"));
    }
}

/// JSON starts with an ASCII character, so UTF-16 with no mark has a zero in its first two bytes.
std::string toUtf8(std::string_view bytes) {
    const bool isBigEndian = bytes.starts_with("\xfe\xff") || bytes.starts_with('\0');
    const bool isLittleEndian = bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[1] == '\0');
    std::string text = isBigEndian || isLittleEndian ? fromUtf16(bytes, isBigEndian) : std::string(bytes);
    return text.starts_with(kByteOrderMark) ? text.substr(kByteOrderMark.size()) : text;
}

InputError errorAt(std::string_view text, std::size_t offset, const ErrorText& cause) {
    const std::string_view before = text.substr(0, offset);
    const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
    return {ErrorText::tr("line %1, column %2").arg(std::ranges::count(before, '\n') + 1).arg(column), cause};
}

bool isUtf8UpTo(std::string_view text, std::size_t offset) {
    namespace utf = boost::locale::utf;
    const char* const end = text.data() + text.size();
    for (const char* next = text.data(); next != end && next <= text.data() + offset;) {
        if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(next, end))) {
            return false;
        }
    }
    return true;
}

/// Told from the text where the parser stopped. Its own message may quote something long or unprintable.
ErrorText causeAt(std::string_view text, std::size_t offset) {
    if (!isUtf8UpTo(text, offset)) {
        return ErrorText::tr("the text is not UTF-8: save the file as UTF-8");
    }
    if (offset >= text.size()) {
        return ErrorText::tr("not valid JSON: it ends before every quote and bracket is closed");
    }
    const std::string_view before = text.substr(0, text.find_last_not_of(kSpaces, offset - 1) + 1);
    if ((text[offset] == '}' || text[offset] == ']') && before.ends_with(',')) {
        return ErrorText::tr("not valid JSON: remove the comma before this bracket");
    }
    return ErrorText::tr(
        "not valid JSON: look for a missing or stray quote, comma, colon, bracket or word, here or just "
        "before");
}

/// Refuses at a glance what would take long to parse, and leaves every other fault to the parser.
void checkBrackets(std::string_view text) {
    int depth = 0;
    int objects = 0; // a list that stands alone costs as much, and counts as one
    bool isQuoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char character = text[i];
        if (character == '"') {
            isQuoted = !isQuoted;
        } else if (isQuoted) {
            i += character == '\\' ? 1 : 0;
        } else if (character == '}' || character == ']') {
            depth = std::max(0, depth - 1);
        } else if (character == '{' || character == '[') {
            if ((character == '{' || depth == 0) && ++objects > kMaxObjects) {
                throw errorAt(text, i, ErrorText::tr("too many objects: the limit is %1").arg(kMaxObjects));
            }
            if (++depth > kMaxJsonNesting) {
                throw errorAt(
                    text, i, ErrorText::tr("nested too deeply: the limit is %1 levels").arg(kMaxJsonNesting));
            }
        }
    }
}

/// Leaves the stream just past the value.
nlohmann::json readValue(std::istream& stream, std::string_view text, std::size_t start) {
    try {
        nlohmann::json value;
        stream.seekg(static_cast<std::streamoff>(start)) >> value;
        return value;
    } catch (const nlohmann::json::parse_error& error) {
        const std::size_t offset = start + error.byte - 1;
        throw errorAt(text, offset, causeAt(text, offset));
    } catch (const nlohmann::json::out_of_range&) {
        throw errorAt(text, start, ErrorText::tr("what starts here holds a number that is too large"));
    }
}

} // namespace

std::vector<nlohmann::json> parseJsonValues(std::string_view bytes) {
    const std::string text = toUtf8(bytes);
    std::istringstream stream(text);
    std::vector<nlohmann::json> values;
    std::size_t start = 0;
    while ((start = text.find_first_not_of(kSpaces, start)) != std::string::npos) {
        if (text[start] != '{' && text[start] != '[') {
            throw errorAt(text, start,
                          values.empty()
                              ? ErrorText::tr("not a puzzle file: it must be plain JSON, which starts with {")
                              : ErrorText::tr("stray text after the closing }"));
        }
        if (values.empty()) {
            checkBrackets(text);
        }
        values.push_back(readValue(stream, text, start));
        start = static_cast<std::size_t>(stream.tellg());
    }
    if (values.empty()) {
        throw InputError(ErrorText::tr("the file is empty"));
    }
    return values;
}

} // namespace orime
