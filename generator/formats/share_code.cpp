// A code is "ORM", a version, its length in groups (two symbols), the scrambled puzzle, and a CRC (three).
// docs/reference/formats.md has the details.
#include "generator/formats/share_code.h"

#include <algorithm>
#include <array>
#include <exception>
#include <iterator>
#include <locale>
#include <set>
#include <span>

#include <boost/algorithm/string/predicate.hpp>
#include <boost/crc.hpp>

#include "generator/modes/registry.h"
#include "generator/puzzle/guide_goal.h"
#include "generator/puzzle/mode_kit.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

constexpr std::string_view kPrefix = "ORM";
constexpr std::string_view kScheme = "orime:";

// A code is whole groups, so a missing or extra symbol shows even where it shifts the length field.
constexpr std::size_t kGroup = 4;
constexpr std::size_t kVersionAt = kPrefix.size();
constexpr std::size_t kHeaderSymbols = kVersionAt + 3;
constexpr std::size_t kCrcSymbols = 3;
constexpr std::size_t kLeastSymbols = 3 * kGroup;
constexpr std::size_t kMostSymbols = 1023 * kGroup;

/// How many words that only start like a code are looked into, so that no message takes long.
constexpr int kMaxSuspects = 200;

/// The versions differ in how many modes and sheets they have room for.
struct CodeVersion {
    std::string_view firstGroup;
    int modeBits = 0;
    int sheetBits = 0;

    bool holds(Mode mode, Sheet sheet) const {
        return static_cast<int>(mode) < 1 << modeBits && sheet.number() < 1 << sheetBits;
    }
};

/// A puzzle takes the first that holds it, so that as many programs as possible read its code.
constexpr std::array<CodeVersion, 2> kCodeVersions{{{"ORM1", 2, 0}, {"ORM2", 5, 5}}};

constexpr int kCountBits = 5;
constexpr int kFoldSideBits = 1;

bool isAlphanumeric(char character) {
    return std::isalnum(character, std::locale::classic());
}

/// The start of the text, up to and with that many characters that are not spacing.
std::string_view firstSymbols(std::string_view text, std::size_t count) {
    std::size_t end = 0;
    for (; end < text.size() && count > 0; ++end) {
        count -= isSpacing(text[end]) ? 0 : 1;
    }
    return text.substr(0, end);
}

/// CRC-15/CAN. It catches any fault within three neighbouring symbols.
Symbols crcOf(std::span<const std::uint8_t> symbols) {
    boost::crc_basic<kCrcSymbols * kSymbolBits> crc(0x4599);
    for (const std::uint8_t symbol : symbols) {
        crc.process_bits(symbol, kSymbolBits);
    }
    SymbolWriter writer;
    writer.write(crc.checksum(), kCrcSymbols * kSymbolBits);
    return writer.symbols();
}

/// Its own reverse. It keeps the solution from a glance, and from nothing more.
Symbols scrambled(Symbols symbols) {
    Random mask(symbols.size());
    for (std::uint8_t& symbol : symbols) {
        symbol ^= static_cast<std::uint8_t>(mask.below(kAlphabet.size()));
    }
    return symbols;
}

bool hasPrefix(const Symbols& symbols) {
    return boost::starts_with(symbols, symbolsOf(kPrefix));
}

std::size_t statedLength(const Symbols& symbols) {
    return (symbols[kVersionAt + 1] * kAlphabet.size() + symbols[kVersionAt + 2]) * kGroup;
}

/// What is wrong with the symbols, if anything.
std::optional<ErrorText> typoIn(const Symbols& symbols) {
    if (const auto foreign = std::ranges::find(symbols, kForeign); foreign != symbols.end()) {
        return ErrorText::tr("character %1 is never used in a code").arg(foreign - symbols.begin() + 1);
    }
    if (!hasPrefix(symbols)) {
        return ErrorText::tr("it should start with %1").arg(std::string(kPrefix));
    }
    if (symbols.size() < kLeastSymbols || symbols.size() != statedLength(symbols)) {
        return ErrorText::tr("its length is wrong, so a symbol may be missing or extra");
    }
    const std::span all(symbols);
    if (!std::ranges::equal(crcOf(all.first(all.size() - kCrcSymbols)), all.last(kCrcSymbols))) {
        return ErrorText::tr("a symbol is wrong");
    }
    return std::nullopt;
}

Puzzle readPuzzle(SymbolReader code, const CodeVersion& version) {
    const std::size_t mode = code.read(version.modeBits);
    if (mode >= kModes.size()) {
        throw UnknownMode(ErrorText::tr("its mode is unknown to this version of Orime"));
    }
    const std::size_t sheet = code.read(version.sheetBits);
    if (sheet >= sheetsOf(kModes.at(mode)).size()) {
        throw UnknownMode(ErrorText::tr("its sheet is unknown to this version of Orime"));
    }
    Folds solution(code.read(kCountBits) + 1);
    for (Fold& fold : solution) {
        fold = code.readFold();
    }
    if (traitsOf(kModes.at(mode)).foldsBehind) {
        for (Fold& fold : solution) {
            fold.side = kFoldSides.at(code.read(kFoldSideBits));
        }
    }
    const ModeKit& kit = kitOf(kModes.at(mode));
    return {sheet == 0 ? kit.readSheet(code, solution) : kit.goalOn(kSheets.at(sheet), solution), solution};
}

/// The code itself, out of `orime:CODE` or what a browser makes of that, `orime://CODE/`.
std::string_view withoutScheme(std::string_view text) {
    const std::string_view rest(std::ranges::find_if_not(text, isSpacing), text.end());
    if (!boost::istarts_with(rest, kScheme, std::locale::classic())) {
        return text;
    }
    const std::size_t start = std::min(rest.find_first_not_of('/', kScheme.size()), rest.size());
    return rest.substr(start, rest.find('/', start) - start);
}

/// The code that the text starts with, if it is whole and no letter or digit runs on from it.
std::optional<std::string_view> wholeCodeAt(std::string_view text) {
    const Symbols header = symbolsOf(firstSymbols(text, kHeaderSymbols));
    if (header.size() < kHeaderSymbols || !hasPrefix(header)) {
        return std::nullopt;
    }
    const std::string_view code = firstSymbols(text, statedLength(header));
    const bool runsOn = code.size() < text.size() && isAlphanumeric(text[code.size()]);
    return runsOn || typoIn(symbolsOf(code)) ? std::nullopt : std::optional(code);
}

/// Whether the symbols start with those, give or take one wrong, missing or extra symbol.
bool startsNearlyWith(const Symbols& symbols, const Symbols& wanted) {
    const auto [typed, expected] = std::ranges::mismatch(symbols, wanted);
    if (expected == wanted.end()) {
        return true;
    }
    const auto agreesAfter = [&](int typedSkip, int expectedSkip) {
        return boost::starts_with(Symbols(typed + typedSkip, symbols.end()),
                                  Symbols(expected + expectedSkip, wanted.end()));
    };
    return typed != symbols.end() && (agreesAfter(1, 1) || agreesAfter(0, 1) || agreesAfter(1, 0));
}

bool hasNearlyThePrefix(const Symbols& symbols) {
    return std::ranges::any_of(kCodeVersions, [&](const CodeVersion& version) {
        return startsNearlyWith(symbols, symbolsOf(version.firstGroup));
    });
}

/// Whether the text starts with a code of that version that has a typo, rather than with prose.
bool isMistypedCodeAt(std::string_view text, const CodeVersion& version) {
    const std::string_view start = text.substr(0, 2 * kLeastSymbols);
    const std::string_view word = start.substr(0, start.find_first_of(" \t\r\n"));
    const Symbols symbols = symbolsOf(word);
    if (boost::starts_with(symbols, symbolsOf(version.firstGroup))) {
        return word.size() == kGroup || symbols.size() >= kLeastSymbols - 1;
    }
    // If the typo is in the first group, mending that gives a whole code.
    return std::ranges::any_of(std::array{kGroup - 1, kGroup, kGroup + 1}, [&](std::size_t typed) {
        const std::string_view rest =
            firstSymbols(text.substr(firstSymbols(text, typed).size()), kMostSymbols);
        return wholeCodeAt(std::string(version.firstGroup) + std::string(rest)).has_value();
    });
}

InputError typoError(const ErrorText& cause) {
    return {ErrorText::tr("the share code has a typo"), cause};
}

/// The whole codes of a message, and how many more it has with a typo.
struct Sightings {
    std::vector<std::string_view> codes;
    int typos = 0;
};

/// Throws if there are only typos.
Sightings codesIn(std::string_view message) {
    Sightings seen;
    int suspects = 0;
    for (std::size_t i = 0; i < message.size() && suspects < kMaxSuspects; ++i) {
        const bool startsWord = isAlphanumeric(message[i]) && (i == 0 || !isAlphanumeric(message[i - 1]));
        if (!startsWord || !hasNearlyThePrefix(symbolsOf(firstSymbols(message.substr(i), kGroup + 1)))) {
            continue;
        }
        if (const auto code = wholeCodeAt(message.substr(i))) {
            seen.codes.push_back(*code);
            i += code->size();
        } else {
            ++suspects;
            const auto isMistyped = [&](const CodeVersion& version) {
                return isMistypedCodeAt(message.substr(i), version);
            };
            seen.typos += std::ranges::any_of(kCodeVersions, isMistyped) ? 1 : 0;
        }
    }
    if (seen.codes.empty() && seen.typos > 0) {
        throw typoError(ErrorText::tr("a symbol is wrong, missing or extra"));
    }
    return seen;
}

} // namespace

std::string shareCodeOf(const Puzzle& puzzle) {
    const Folds solution = puzzle.solution ? *puzzle.solution : solve(puzzle).folds.value();
    if (solution.empty() || std::ssize(solution) > kMaxSolutionFolds) {
        throw InputError(ErrorText::tr("a share code holds from 1 to %1 folds").arg(kMaxSolutionFolds));
    }
    const Sheet sheet = sheetOf(*puzzle.goal);
    const CodeVersion& version = kCodeVersions.front().holds(puzzle.goal->mode(), sheet)
                                     ? kCodeVersions.front()
                                     : kCodeVersions.back();
    SymbolWriter writer;
    writer.write(static_cast<int>(puzzle.goal->mode()), version.modeBits);
    writer.write(sheet.number(), version.sheetBits);
    writer.write(static_cast<int>(solution.size()) - 1, kCountBits);
    for (const Fold fold : solution) {
        writer.write(fold);
    }
    if (traitsOf(puzzle.goal->mode()).foldsBehind) {
        for (const Fold fold : solution) {
            writer.write(static_cast<int>(fold.side), kFoldSideBits);
        }
    }
    kitOf(puzzle.goal->mode()).writeSheet(*puzzle.goal, solution, writer);

    Symbols body = writer.symbols();
    const std::size_t groups = (kHeaderSymbols + body.size() + kCrcSymbols + kGroup - 1) / kGroup;
    body.resize(groups * kGroup - kHeaderSymbols - kCrcSymbols);

    Symbols symbols = symbolsOf(version.firstGroup);
    symbols.push_back(static_cast<std::uint8_t>(groups / kAlphabet.size()));
    symbols.push_back(static_cast<std::uint8_t>(groups % kAlphabet.size()));
    std::ranges::copy(scrambled(body), std::back_inserter(symbols));
    std::ranges::copy(crcOf(symbols), std::back_inserter(symbols));

    std::string code(kPrefix);
    for (std::size_t i = kPrefix.size(); i < symbols.size(); ++i) {
        code += i % kGroup == 0 ? "-" : "";
        code += kAlphabet[symbols[i]];
    }
    return code;
}

Puzzle parseShareCode(std::string_view code) {
    const Symbols symbols = symbolsOf(withoutScheme(code));
    if (const std::optional<ErrorText> typo = typoIn(symbols)) {
        throw typoError(*typo);
    }
    const auto version = std::ranges::find(kCodeVersions, symbols[kVersionAt], [](const CodeVersion& each) {
        return symbolOf(each.firstGroup.back());
    });
    if (version == kCodeVersions.end()) {
        throw InputError(ErrorText::tr("the share code was made by a newer version of Orime"));
    }
    const ErrorText unplayable = ErrorText::tr("the share code holds no playable puzzle");
    try {
        return readPuzzle(
            SymbolReader(scrambled({symbols.begin() + kHeaderSymbols, symbols.end() - kCrcSymbols})),
            *version);
    } catch (const UnknownMode& error) {
        throw UnknownMode(unplayable, error.text());
    } catch (const InputError& error) {
        throw InputError(unplayable, error.text());
    }
}

bool startsLikeShareCode(std::string_view text) {
    const std::string_view code = withoutScheme(text);
    const Symbols symbols = symbolsOf(code);
    return code.size() != text.size() || hasPrefix(symbols) ||
           (symbols.size() >= kLeastSymbols - 1 && hasNearlyThePrefix(symbols));
}

std::optional<Puzzle> findShareCode(std::string_view message) {
    const Sightings seen = codesIn(message);
    return seen.codes.empty() ? std::nullopt : std::optional(parseShareCode(seen.codes.front()));
}

FoundCodes findShareCodes(std::string_view message) {
    const Sightings seen = codesIn(message);
    FoundCodes found{.unread = seen.typos};
    std::exception_ptr firstRefusal;
    std::set<Symbols> distinct; // a message often gives a code and then its link
    for (const std::string_view code : seen.codes) {
        try {
            if (distinct.insert(symbolsOf(code)).second) {
                found.puzzles.push_back(parseShareCode(code));
            }
        } catch (const InputError&) {
            firstRefusal = firstRefusal ? firstRefusal : std::current_exception();
            ++found.unread;
        }
    }
    if (found.puzzles.empty() && firstRefusal) {
        std::rethrow_exception(firstRefusal);
    }
    return found;
}

} // namespace orime
