// What the searches on worker threads need of the compiler's runtime. MinGW's gives it only with help.

#include <thread>

#include <gtest/gtest.h>

namespace orime {
namespace {

TEST(WorkerThreads, KeepTheirOwnVariablesUntilTheDestructorsHaveRun) {
    static int seen = 0;
    static thread_local int mark = 0;
    struct Witness {
        ~Witness() { seen = mark; }
    };
    std::jthread([] {
        static thread_local const Witness witness;
        mark = 7;
    }).join();
    EXPECT_EQ(seen, 7);
}

} // namespace
} // namespace orime
