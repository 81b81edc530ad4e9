#include "geometry/notation.h"

#include <gmock/gmock.h>

#include "geometry/input_error.h"
#include "tests/support/folds.h"

namespace orime {
namespace {

using testing::StartsWith;
using testing::ThrowsMessage;

TEST(Notation, EveryBoardFoldSurvivesARoundTrip) {
    ASSERT_EQ(boardFolds().size(), 4U * 15 + 4 * 31);
    EXPECT_EQ(parseFolds(toString(boardFolds())), boardFolds());
}

TEST(Notation, UntidyTextGivesTheCleanResult) {
    for (const char* typed :
         {"sw12 se-4", " SW12,SE-4, ", "SW12;\r\nSE-4\r\n", "SW 12\tSE -4", "SW12 SE\u22124",
          "SW12 SE\u20134", "\ufeffSW12\u00a0SE - 4", "SW12SE-4", "SW+12 SE-04"}) {
        EXPECT_EQ(toString(parseFolds(typed)), "SW12 SE-4") << typed;
    }
}

TEST(Notation, AFoldBehindEndsInB) {
    EXPECT_EQ(parseFolds("SE-4b"), (Folds{{Direction::SE, -4, FoldSide::Behind}}));
    for (const char* typed :
         {"W6b S4 NE3b", "w6B,s4,ne3B", "W6 b S4 NE 3 b", "W6bS4NE3b", "W6 behind; S4; NE3 Behind"}) {
        EXPECT_EQ(toString(parseFolds(typed)), "W6b S4 NE3b") << typed;
    }
    for (const char* wrong : {"b", "W6bb", "W6b b", "Wb6", "W6b4", "W6 back"}) {
        EXPECT_THROW(parseFolds(wrong), InputError) << wrong;
    }
}

TEST(Notation, ErrorsNameTheFoldAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"W4 X3", "fold 2, X3: a fold starts with"},
        {"W4 S", "fold 2, S: the direction needs a crease number"},
        {"W4.5", "fold 1, W4.5: a crease number is a whole number"},
        {"W99999999999", "fold 1, W99999999999: the crease number is far outside"},
        {"W4 4", "fold 2, 4: a fold starts with"},
        {"W--4", "fold 1, W--4: the direction needs"},
        {"\x1b[2J", "fold 1, ?[2J:"},
    };
    for (const auto& wrong : cases) {
        EXPECT_THAT([&] { parseFolds(wrong.first); }, ThrowsMessage<InputError>(StartsWith(wrong.second)));
    }
}

TEST(Notation, RefusesMoreFoldsThanPaperCanTake) {
    const std::string text = toString(Folds(kMaxTypedFolds + 1));
    EXPECT_THAT([&] { parseFolds(text); }, ThrowsMessage<InputError>(StartsWith("too many folds")));
}

} // namespace
} // namespace orime
