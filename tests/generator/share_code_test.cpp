#include "generator/formats/share_code.h"

#include <algorithm>
#include <iterator>
#include <set>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <gmock/gmock.h>

#include "generator/content/deal.h"
#include "generator/formats/puzzle_file.h"
#include "generator/modes/shape/shape_goal.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"
#include "tests/support/folds.h"

namespace orime {
namespace {

using testing::StartsWith;
using testing::ThrowsMessage;

const std::string kCodedHouse = "ORM1-04QH-M56H-PQV2";
const std::string kCodedStrip = "ORM1-05N5-W56F-DJPA-00GJ";

/// Every text that is one wrong, missing or extra symbol away.
std::vector<std::string> typosOf(const std::string& code) {
    const auto same = [](char typed, char meant) { return typed == meant || (typed == '0' && meant == 'O'); };
    std::vector<std::string> typos;
    for (std::size_t i = 0; i <= code.size(); ++i) {
        const bool isSymbol = i < code.size() && code[i] != '-';
        if (isSymbol) {
            typos.push_back(std::string(code).erase(i, 1));
        }
        for (const char symbol : std::string_view("0123456789ABCDEFGHJKMNPQRSTUVWXYZ")) {
            typos.push_back(std::string(code).insert(i, 1, symbol));
            if (isSymbol && !same(symbol, code[i])) {
                typos.push_back(std::string(code).replace(i, 1, 1, symbol));
            }
        }
    }
    return typos;
}

std::vector<Puzzle> somePuzzles(int count) {
    Random random(1);
    std::vector<Puzzle> puzzles;
    for (int i = 0; i < count / 2; ++i) {
        const Folds folds = test::randomFolds(random, 1 + i % 14);
        puzzles.push_back({shapeGoalOf(folds), folds});
        puzzles.push_back(deal({Mode::Colour, 1 + i % kMaxDealtPar}, random).value());
    }
    return puzzles;
}

TEST(ShareCode, CodesNeverChange) {
    const Puzzle strip = parsePuzzle(R"({"mode": "colour", "sheet": ["ABCDE"], "target": ["AED"]})");
    EXPECT_EQ(shareCodeOf(openPuzzle("SW12 SE-4")), kCodedHouse);
    EXPECT_EQ(shareCodeOf(strip), kCodedStrip);
    EXPECT_EQ(shareCodeOf({strip.goal}), kCodedStrip);
}

TEST(ShareCode, PuzzlesSurviveARoundTrip) {
    for (const Puzzle& puzzle : somePuzzles(200)) {
        const Puzzle read = parseShareCode(shareCodeOf(puzzle));
        EXPECT_EQ(keyOf(*read.goal), keyOf(*puzzle.goal));
        EXPECT_EQ(read.solution, puzzle.solution);
        EXPECT_EQ(read.par, std::nullopt);
    }
}

TEST(ShareCode, UntidyCodesGiveTheCleanResult) {
    for (const std::string& typed :
         {boost::to_lower_copy(kCodedHouse), std::string("0RML o4qh m56h\r\npqv2"),
          std::string(" ORMIO4QHM56HPQV2 "), boost::replace_all_copy(kCodedHouse, "-", "\u2013"),
          "\ufeff" + kCodedHouse, "orime:" + kCodedHouse, "Orime://" + kCodedHouse + "/"}) {
        EXPECT_EQ(shareCodeOf(parseShareCode(typed)), kCodedHouse) << typed;
        EXPECT_EQ(shareCodeOf(openPuzzle(typed)), kCodedHouse) << typed;
    }
}

TEST(SlowShareCode, EveryOneSymbolTypoIsCaught) {
    for (const Puzzle& puzzle : somePuzzles(12)) {
        for (const std::string& typo : typosOf(shareCodeOf(puzzle))) {
            ASSERT_THAT([&] { parseShareCode(typo); },
                        ThrowsMessage<InputError>(StartsWith("the share code has a typo")))
                << typo;
        }
    }
}

TEST(ShareCode, ATypoIsATypoWhereverAPuzzleIsNamed) {
    std::vector<std::string> typos = typosOf(kCodedHouse);
    std::ranges::copy(typosOf(shareCodeOf(openPuzzle("frame: SE-5 SW13"))), std::back_inserter(typos));
    for (const std::string& typo : typos) {
        ASSERT_THAT([&] { openPuzzle(typo); },
                    ThrowsMessage<InputError>(StartsWith("the share code has a typo")))
            << typo;
        ASSERT_THAT([&] { findShareCode("Try " + typo + " today"); },
                    ThrowsMessage<InputError>(StartsWith("the share code has a typo")))
            << typo;
    }
}

TEST(ShareCode, IsFoundInsideAMessage) {
    for (const std::string& message :
         {"Try this Orime puzzle: " + kCodedHouse + ". It took me 2 folds", "«" + kCodedHouse + "»と",
          "[play](orime:" + kCodedHouse + ")", kCodedHouse + " or " + kCodedStrip,
          std::string("wrapped ORM1-04QH-\r\nM56H PQV2 and more"),
          "ORM1-04QH-M56H-PQV3 oops, " + kCodedHouse}) {
        EXPECT_EQ(shareCodeOf(findShareCode(message).value()), kCodedHouse) << message;
    }
}

TEST(ShareCode, EveryCodeOfAMessageIsFoundOnceAndThoseWithATypoAreCounted) {
    const FoundCodes found = findShareCodes("1. " + kCodedStrip + " (orime:" + kCodedStrip +
                                            ")\n2. ORM1-04QH-M56H-PQV3\n3. " + kCodedHouse);
    ASSERT_EQ(found.puzzles.size(), 2U);
    EXPECT_EQ(shareCodeOf(found.puzzles[0]), kCodedStrip);
    EXPECT_EQ(shareCodeOf(found.puzzles[1]), kCodedHouse);
    EXPECT_EQ(found.unread, 1);

    std::set<std::string> codes;
    std::string message;
    for (const Puzzle& puzzle : somePuzzles(300)) {
        message += *codes.insert(shareCodeOf(puzzle)).first + "\n";
    }
    EXPECT_EQ(findShareCodes(message).puzzles.size(), codes.size());
    EXPECT_EQ(findShareCodes(message).unread, 0);
}

TEST(ShareCode, ProseHoldsNoCode) {
    for (const char* message : {"", "Orime 1 is uniformly normal", "or me, or my ORM I think",
                                "ornithologists like ormolu", "form1-2026-12-25-final", "W4 S4"}) {
        EXPECT_FALSE(findShareCode(message)) << message;
    }
}

TEST(ShareCode, AWholeCodeThatCannotBePlayedIsNoTypo) {
    EXPECT_THAT([] { parseShareCode("ORM3-04QH-M56H-PWWR"); },
                ThrowsMessage<InputError>(StartsWith("the share code was made by a newer version")));
    const std::string illegal = shareCodeOf({openPuzzle("W4").goal, parseFolds("W4 W9")});
    EXPECT_THAT([&] { parseShareCode(illegal); },
                ThrowsMessage<InputError>(StartsWith("the share code holds no playable puzzle: fold 2, W9")));
}

} // namespace
} // namespace orime
