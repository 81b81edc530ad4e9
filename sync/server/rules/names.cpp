#include "sync/server/rules/names.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include <unicode/errorcode.h>
#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uspoof.h>

#include "generator/formats/safe_name.h"

namespace orime::server {
namespace {

using icu::UnicodeString;

constexpr std::array kWordsForYou{"You", "Du", "あなた"};

/// Unicode counts it as a symbol, but it is drawn as a space.
constexpr UChar32 kBlankBraille = 0x2800;

void checkIcu(const icu::ErrorCode& status) {
    if (status.isFailure() != 0) {
        throw std::runtime_error(std::string("ICU: ") + status.errorName());
    }
}

UnicodeString normalized(const UnicodeString& text, const icu::Normalizer2* (*formOf)(UErrorCode&)) {
    icu::ErrorCode status;
    const icu::Normalizer2* form = formOf(status);
    checkIcu(status);
    UnicodeString result = form->normalize(text, status);
    checkIcu(status);
    return result;
}

std::string utf8Of(const UnicodeString& text) {
    std::string bytes;
    text.toUTF8String(bytes);
    return bytes;
}

/// Equal for texts that Unicode lists as confusable, such as the Latin and the Cyrillic "o".
std::string skeletonOf(const std::string& text) {
    icu::ErrorCode status;
    const icu::LocalUSpoofCheckerPointer checker(uspoof_open(status));
    UnicodeString skeleton;
    uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, UnicodeString::fromUTF8(text), skeleton, status);
    checkIcu(status);
    return foldedName(utf8Of(skeleton));
}

} // namespace

std::string foldedName(const std::string& name) {
    // NFKC_Casefold also drops what Unicode calls default ignorable. By way of capitals, "ı" meets "I".
    const auto casefold = icu::Normalizer2::getNFKCCasefoldInstance;
    const UnicodeString folded = normalized(
        normalized(UnicodeString::fromUTF8(name), casefold).toUpper(icu::Locale::getRoot()), casefold);
    UnicodeString shown;
    for (int at = 0; at < folded.length(); at = folded.moveIndex32(at, 1)) {
        if (const UChar32 point = folded.char32At(at); u_charType(point) != U_FORMAT_CHAR) {
            shown.append(point == kBlankBraille ? UChar32{' '} : point);
        }
    }
    // Decomposed, "ä" sorts beside "a".
    return safeName(utf8Of(normalized(shown, icu::Normalizer2::getNFDInstance)));
}

bool passesForYou(const std::string& nickname) {
    // A capital may have a look-alike that its small letter lacks, and the other way round.
    const std::array looks{skeletonOf(nickname), skeletonOf(foldedName(nickname))};
    return std::ranges::any_of(kWordsForYou, [&](const char* word) {
        return std::ranges::find(looks, skeletonOf(word)) != looks.end();
    });
}

} // namespace orime::server
