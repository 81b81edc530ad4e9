#include "geometry/notation.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include <boost/algorithm/string/replace.hpp>

namespace orime {
namespace {

constexpr std::array<std::string_view, 8> kDirectionNames{"E", "NE", "N", "NW", "W", "SW", "S", "SE"};
constexpr std::string_view kSeparators = " \t\r\n,;";
constexpr int kMaxCrease = 999;
constexpr std::size_t kMaxQuoted = 20;

/// Undoes what word processors and chat programs do to text.
std::string plain(std::string_view typed) {
    std::string text(typed);
    // Minus, hyphen, non-breaking hyphen, figure dash, en dash, em dash.
    for (const char* dash : {"\u2212", "\u2010", "\u2011", "\u2012", "\u2013", "\u2014"}) {
        boost::replace_all(text, dash, "-");
    }
    // Byte-order mark, and no-break, narrow, thin, zero-width and ideographic spaces.
    for (const char* space : {"\ufeff", "\u00a0", "\u202f", "\u2009", "\u200b", "\u3000"}) {
        boost::replace_all(text, space, " ");
    }
    return text;
}

void skip(std::string_view& text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

std::string takeLetters(std::string_view& text) {
    std::string letters;
    for (; !text.empty(); text.remove_prefix(1)) {
        const char letter = text.front();
        if (letter >= 'a' && letter <= 'z') {
            letters += static_cast<char>(letter - 'a' + 'A');
        } else if (letter >= 'A' && letter <= 'Z') {
            letters += letter;
        } else {
            break;
        }
    }
    return letters;
}

/// The word at the start of the text, safe to show in a message.
std::string quotedWord(std::string_view text) {
    const std::size_t length = std::min(text.find_first_of(kSeparators), text.size());
    std::string word(text.substr(0, std::min(length, kMaxQuoted)));
    std::ranges::replace_if(word, [](char byte) { return byte < ' ' || byte > '~'; }, '?');
    return length > kMaxQuoted ? word + "…" : word;
}

/// No direction starts with a b, so one after a crease number can only mean behind.
FoldSide takeSide(std::string_view& text) {
    std::string_view rest = text;
    skip(rest, " \t");
    std::string_view afterWord = rest;
    const std::string word = takeLetters(afterWord);
    if (word == "B" || word == "BEHIND") {
        text = afterWord;
        return FoldSide::Behind;
    }
    if (word.starts_with('B') && std::ranges::count(kDirectionNames, word.substr(1)) > 0) {
        text = rest.substr(1); // the next fold runs on, as in W6bS4
        return FoldSide::Behind;
    }
    return FoldSide::InFront;
}

ErrorText placeOfFold(std::size_t index, const std::string& fold) {
    return ErrorText::tr("fold %1, %2").arg(index + 1).arg(fold);
}

Fold takeFold(std::string_view& text, std::size_t index) {
    const auto error = [index, start = text](const ErrorText& cause) {
        return InputError(placeOfFold(index, quotedWord(start)), cause);
    };
    const std::size_t name = std::ranges::find(kDirectionNames, takeLetters(text)) - kDirectionNames.begin();
    if (name == kDirectionNames.size()) {
        throw error(ErrorText::tr("a fold starts with N, NE, E, SE, S, SW, W or NW, as in W4"));
    }
    skip(text, " \t");
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) {
        text.remove_prefix(1);
        skip(text, " \t");
    }
    unsigned crease = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), crease);
    if (failure == std::errc::invalid_argument) {
        throw error(ErrorText::tr("the direction needs a crease number after it, as in W4"));
    }
    if (failure != std::errc() || crease > kMaxCrease) {
        throw error(ErrorText::tr("the crease number is far outside the board"));
    }
    text.remove_prefix(end - text.data());
    if (text.starts_with('.') || text.starts_with('/')) {
        throw error(ErrorText::tr("a crease number is a whole number of eighths"));
    }
    return {kDirections[name], (negative ? -1 : 1) * static_cast<int>(crease), takeSide(text)};
}

} // namespace

std::string toString(Fold fold) {
    return std::string(kDirectionNames[static_cast<std::size_t>(fold.direction)]) +
           std::to_string(fold.crease) + (fold.isBehind() ? "b" : "");
}

std::string toString(const Folds& folds) {
    std::string text;
    for (const Fold fold : folds) {
        text += text.empty() ? "" : " ";
        text += toString(fold);
    }
    return text;
}

Folds parseFolds(std::string_view text) {
    const std::string cleaned = plain(text);
    std::string_view rest = cleaned;
    Folds folds;
    for (skip(rest, kSeparators); !rest.empty(); skip(rest, kSeparators)) {
        if (folds.size() == kMaxTypedFolds) {
            throw InputError(ErrorText::tr("too many folds: the limit is %1").arg(kMaxTypedFolds));
        }
        folds.push_back(takeFold(rest, folds.size()));
    }
    return folds;
}

ErrorText explain(Refusal refusal) {
    const std::array reasons{
        ErrorText::tr("a crease needs paper on both sides"),
        ErrorText::tr("the flap would land outside the board"),
        ErrorText::tr("a colour sheet folds only along its grid"),
        ErrorText::tr("the smaller side must fold over the larger"),
        ErrorText::tr("only two-tone paper folds behind"),
        ErrorText::tr("paper to keep would lie on paper to lose"),
    };
    return ErrorText(std::string(codeOf(refusal))).followedBy(reasons.at(static_cast<std::size_t>(refusal)));
}

InputError refusalError(std::size_t index, Fold fold, Refusal refusal) {
    return {placeOfFold(index, toString(fold)), explain(refusal)};
}

} // namespace orime
