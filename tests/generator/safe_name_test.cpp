#include "generator/formats/safe_name.h"

#include <gtest/gtest.h>

namespace orime {
namespace {

TEST(SafeNames, ARunOfWhiteSpaceOfAnyKindBecomesOneSpace) {
    EXPECT_EQ(safeName("\u3000 Paper \t\r\n\u00a0boat\u2003"), "Paper boat");
    EXPECT_EQ(safeName("Paper \u202e boat"), "Paper boat");
    EXPECT_EQ(safeName("\u00a0\n"), "");
}

} // namespace
} // namespace orime
