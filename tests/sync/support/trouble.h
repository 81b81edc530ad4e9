#pragma once

#include <functional>
#include <optional>
#include <string>

#include <gtest/gtest.h>

#include "sync/client/answer.h"
#include "tests/sync/support/daemon.h"

namespace orime::test {

/// Begins something, waits for its end, and gives its trouble.
inline std::string troubleOf(const std::function<void(const client::Done&)>& begin) {
    std::optional<QString> trouble;
    begin([&](const QString& said) { trouble = said; });
    EXPECT_TRUE(eventually([&] { return trouble.has_value(); }));
    return trouble.value().toStdString();
}

} // namespace orime::test
