#include <future>
#include <latch>

#include <gmock/gmock.h>

#include "geometry/input_error.h"
#include "sync/server/queues/committer.h"
#include "sync/server/queues/work_queue.h"
#include "tests/sync/support/test_database.h"

namespace orime::test {
namespace {

/// Collects the statuses of replies that come on other threads.
class Statuses {
public:
    server::Reply next() {
        return [&promise = promises_.emplace_back()](const server::Response& response) {
            promise.set_value(response.status);
        };
    }

    int at(std::size_t index) { return promises_.at(index).get_future().get(); }

private:
    std::deque<std::promise<int>> promises_;
};

server::Change adding(const std::string& name) {
    return {name, [name](server::Store& store) {
                store.addPlayer({name, name, name});
                if (name == "refused") {
                    throw InputError("after its write");
                }
                return server::Response{201};
            }};
}

class Storing : public testing::Test {
protected:
    Storing() { store.migrate(); }

    TestDatabase database;
    server::Store store{database.location()};
    Statuses statuses;
    std::latch begun{1};
    std::latch released{1};
};

TEST_F(Storing, CommitsAreSynchronous) {
    server::Database connection(database.location());
    if (testedEngine() == Engine::Postgres) {
        ASSERT_EQ(database.sql("SHOW synchronous_commit"), "off");
        EXPECT_EQ(connection.run("SELECT current_setting('synchronous_commit')").at(0).text(0), "on");
    } else {
        constexpr int full = 2;
        EXPECT_EQ(connection.run("PRAGMA synchronous").at(0).count(0), full);
    }
}

TEST_F(Storing, AliasesAreUniqueAndTextStaysText) {
    const std::string odd = "'); DROP TABLE players; -- \\ ? :a 折";
    store.write({"first key", "second key"}, [&] {
        EXPECT_TRUE(store.addPlayer({"1", "first key", odd}));
        EXPECT_FALSE(store.addPlayer({"2", "second key", odd}));
    });
    EXPECT_EQ(store.playerWithId("1").value().alias, odd);
    EXPECT_THROW(store.playerWithId(std::string("1\0", 2)), InputError);
}

TEST_F(Storing, ChangesThatWaitShareACommitAndOneThatFailsIsAlone) {
    for (const std::string middle : {"fine", "refused"}) {
        Statuses answers;
        std::latch inside{1};
        std::latch queued{1};
        server::Committer committer(database.location());
        committer.push({"first",
                        [&](server::Store& /*store*/) {
                            inside.count_down();
                            queued.wait();
                            return server::Response{};
                        }},
                       answers.next());
        inside.wait();
        for (const std::string& name : {"before " + middle, middle, "after " + middle}) {
            committer.push(adding(name), answers.next());
        }
        queued.count_down();
        EXPECT_THAT((std::array{answers.at(1), answers.at(2), answers.at(3)}),
                    testing::ElementsAre(201, middle == "fine" ? 201 : 400, 201));
        EXPECT_EQ(committer.commits(), middle == "fine" ? 2U : 3U);
    }
    EXPECT_EQ(database.sql("SELECT id FROM players ORDER BY id"),
              "after fine\nafter refused\nbefore fine\nbefore refused\nfine");
}

TEST_F(Storing, AFullQueueShedsLoad) {
    server::WorkQueue queue(database.location(), 1, 1);
    const auto answer = [](server::Store& /*store*/, const server::Reply& reply,
                           const std::stop_token& /*stop*/) { reply({}); };
    queue.push(
        [&](server::Store& own, const server::Reply& reply, const std::stop_token& stop) {
            begun.count_down();
            released.wait();
            answer(own, reply, stop);
        },
        statuses.next());
    begun.wait();
    queue.push(answer, statuses.next());
    queue.push(answer, statuses.next());
    EXPECT_EQ(statuses.at(2), 503);
    released.count_down();
    EXPECT_EQ(statuses.at(1), 200);
}

TEST(RequestQueue, WorkThatHasWaitedTooLongIsShed) {
    server::RequestQueue<int> queue(8, std::chrono::seconds(-1));
    std::stop_source stop;
    int status = 0;
    queue.push(1, [&](const server::Response& response) {
        status = response.status;
        stop.request_stop();
    });
    EXPECT_TRUE(queue.take(8, stop.get_token()).empty());
    EXPECT_EQ(status, 503);
}

TEST(Migrating, IsSafeWhenServersStartTogether) {
    const TestDatabase database;
    constexpr int servers = 8;
    std::latch ready(servers);
    std::vector<std::future<void>> starts;
    while (starts.size() < servers) {
        starts.push_back(std::async(std::launch::async, [&] {
            server::Store store(database.location());
            ready.arrive_and_wait();
            store.migrate();
        }));
    }
    for (std::future<void>& start : starts) {
        EXPECT_NO_THROW(start.get());
    }
    EXPECT_EQ(database.sql("SELECT version FROM migrations ORDER BY version"), "1\n2\n3\n4");
}

} // namespace
} // namespace orime::test
