#include "app/render/theme.h"

#include <gtest/gtest.h>

namespace orime {
namespace {

TEST(Theme, ContrastIsThatOfWcag) {
    EXPECT_NEAR(contrastOf(Qt::black, Qt::white), 21, 0.001);
    EXPECT_NEAR(contrastOf(QColor(0x767676), Qt::white), 4.54, 0.01);
}

class ThemeContrast : public testing::TestWithParam<Scheme> {};

TEST_P(ThemeContrast, TextReads) {
    const Theme colours = Theme::of(GetParam());
    for (const QColor& text : {colours.ink, colours.muted, colours.accent, colours.warning}) {
        EXPECT_GE(contrastOf(text, colours.card), 4.5) << qPrintable(text.name());
        EXPECT_GE(contrastOf(text, colours.ground), 4.5) << qPrintable(text.name());
    }
    EXPECT_GE(contrastOf(colours.onAccent, colours.accent), 4.5);
}

TEST_P(ThemeContrast, MarksShowOnEveryPaper) {
    for (const PaperKind paper : kPaperKinds) {
        const Theme colours = Theme::of(GetParam(), paper);
        for (const QColor& mark : {colours.faded, colours.star, colours.front}) {
            EXPECT_GE(contrastOf(mark, colours.card), 3) << qPrintable(mark.name());
        }
        EXPECT_GE(contrastOf(colours.front, colours.back), 3) << qPrintable(colours.front.name());
        for (const QColor& dye : colours.dyes) {
            EXPECT_GE(contrastOf(markOn(dye), dye), 3) << qPrintable(dye.name());
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Both, ThemeContrast, testing::Values(Scheme::Light, Scheme::Dark),
                         [](const auto& test) { return test.param == Scheme::Light ? "Light" : "Dark"; });

} // namespace
} // namespace orime
