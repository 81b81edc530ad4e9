#include "geometry/error_text.h"

#include <gtest/gtest.h>

#include "geometry/input_error.h"

namespace orime {
namespace {

TEST(ErrorTexts, PartsAreJoinedAndArgumentsAreTakenLiterally) {
    const InputError error("50%1.orime", ErrorText::tr("%1 is 100% of %2").arg("%2").arg(7));
    EXPECT_STREQ(error.what(), "50%1.orime: %2 is 100% of 7");
}

TEST(ErrorTexts, OnlyIdsAreTranslatedAndTheirArgumentsMayChangePlaces) {
    const ErrorText text = ErrorText("%1 to %2").followedBy(ErrorText::tr("%1 to %2").arg(1).arg(2));
    EXPECT_EQ(text.in([](const char* /*id*/) { return "%2 from %1"; }), "%1 to %2: 2 from 1");
}

} // namespace
} // namespace orime
