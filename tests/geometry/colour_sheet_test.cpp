#include "geometry/colour_sheet.h"

#include <gmock/gmock.h>

#include "geometry/input_error.h"
#include "geometry/notation.h"
#include "tests/support/vectors.h"

namespace orime {
namespace {

using testing::StartsWith;
using testing::ThrowsMessage;

TEST(ColourSheet, EveryVectorFoldsToItsTarget) {
    for (const auto& vector : test::readVectors("colour.jsonl")) {
        const ColourSheet sheet(vector["sheet"].get<ColourRows>());
        EXPECT_EQ(sheet.folded(parseFolds(vector["folds"].get<std::string>())).rows(),
                  vector["target"].get<ColourRows>())
            << vector;
    }
}

TEST(ColourSheet, PaperThatStaysKeepsItsCoordinates) {
    const ColourSheet paper = ColourSheet({"ABCDE", "FGHAB", "CDEFG"}).folded(parseFolds("E2 N1"));
    EXPECT_EQ(paper.rows(), (ColourRows{"BAE", "DCG"}));
    EXPECT_EQ(paper.refusal({Direction::E, 2}), Refusal::MissesPaper);
    EXPECT_EQ(paper.refusal({Direction::E, 3}), std::nullopt);

    const Figure figure = figureOf(paper);
    EXPECT_EQ(figure.bounds(), (Box{{2, 1}, {5, 3}}));
    ASSERT_EQ(figure.patches.size(), 6U);
    EXPECT_TRUE(figure.patches.front().covers({2.5, 1.5}));
    EXPECT_EQ(figure.patches.front().ink, Ink::D);
}

TEST(ColourSheet, RefusalsAreTriedInOrder) {
    const ColourSheet sheet({"ABCDE", "ABCDE"});
    EXPECT_EQ(sheet.refusal({Direction::NE, 40}), Refusal::Diagonal);
    EXPECT_EQ(sheet.refusal({Direction::E, 5}), Refusal::MissesPaper);
    EXPECT_EQ(sheet.refusal({Direction::S, 0}), Refusal::MissesPaper);
    EXPECT_EQ(sheet.refusal({Direction::E, 3}), Refusal::Overhangs);
    EXPECT_EQ(sheet.refusal({Direction::W, 2}), Refusal::Overhangs);
    EXPECT_EQ(sheet.refusal({Direction::N, 1}), std::nullopt);
    EXPECT_EQ(sheet.refusal({Direction::S, 1}), std::nullopt);
    EXPECT_THAT([&] { sheet.folded(parseFolds("W3 E2")); },
                ThrowsMessage<InputError>(StartsWith("fold 2, E2: overhangs")));
}

TEST(ColourSheet, MovingThenFoldingIsFoldingThenMoving) {
    for (const auto& vector : test::readVectors("colour.jsonl")) {
        const ColourSheet sheet(vector["sheet"].get<ColourRows>());
        const Folds folds = parseFolds(vector["folds"].get<std::string>());
        for (const Symmetry symmetry : kSymmetries) {
            EXPECT_EQ(
                sheet.moved(symmetry).folded(symmetry.apply(folds, sheet.width(), sheet.height())).rows(),
                sheet.folded(folds).moved(symmetry).rows());
        }
    }
}

TEST(ColourSheet, CaseAndSpacesDoNotMatter) {
    EXPECT_EQ(ColourSheet({" a b c\r\n", "De\tF"}), ColourSheet({"ABC", "DEF"}));
}

TEST(ColourSheet, EachFaultHasItsOwnMessage) {
    const std::vector<std::pair<ColourRows, std::string>> cases{
        {{}, "there are no rows"},
        {{"AB", " "}, "row 2 has no cells"},
        {{"ABC", "ABC", "AB"}, "ragged rows: row 3 is 2 wide, but row 1 is 3"},
        {{"AB", "AI"}, "row 2, cell 2: unknown colour 'I'"},
        {{"A\x1b"}, "row 1, cell 2: unknown colour: "},
        {{std::string(13, 'A')}, "too large: row 1 has 13 cells"},
        {ColourRows(13, "A"), "too large: there are 13 rows"},
    };
    for (const auto& wrong : cases) {
        EXPECT_THAT([&] { return ColourSheet(wrong.first); },
                    ThrowsMessage<InputError>(StartsWith(wrong.second)));
    }
}

} // namespace
} // namespace orime
