// Everything that can befall sending, in an order drawn from a seed.
#include <random>

#include "app/player/records/daily.h"
#include "geometry/notation.h"
#include "tests/sending/sending.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

class Mixed : public Sending, public testing::WithParamInterface<unsigned> {
protected:
    static constexpr int kSteps = 90;

    void step() {
        const std::vector<std::function<void()>> steps{
            [&] { winAnother(); },
            [&] { winAnother(); },
            [&] { winAnother(); },
            [&] { playInTheSet(below(puzzles_.size())); },
            [&] { playInTheSet(below(puzzles_.size())); },
            [&] { enterTheGroup(); },
            [&] { restart(); },
            [&] { changeWeather(); },
            [&] { cancelAnErase(); },
            [&] { serverBackups_ << backUpServer(); },
            [&] { restoreServer(serverBackups_.at(below(serverBackups_.size()))); },
            [&] { profileBackups_ << backUpProfile(); },
            [&] { restoreProfile(); },
        };
        steps.at(below(steps.size()))();
        if (!isMember()) {
            join(); // as the player would, on being asked; it may fail
        }
        letSomeRequestsPass();
    }

    void begin() {
        ASSERT_EQ(teacher_.post("/v1/sets", set_).status, 201);
        serverBackups_ << backUpServer();
        profileBackups_ << backUpProfile();
        ASSERT_EQ(join(), "");
    }

    void calmDown() {
        gateway.setRule({});
        // A server cannot be made to forget the wins that a restore took from the profile, so they are won
        // again.
        for (const auto& [date, mode] : std::set(won_)) {
            if (!player->profile().wins().dailyResult(date, mode).counted) {
                winOnce(date, mode);
            }
        }
        if (isMember()) {
            tryNow();
        }
        if (!isMember()) {
            ASSERT_EQ(join(), "");
        }
        for (const int place : std::set(tried_)) {
            playInTheSet(place);
        }
        ASSERT_EQ(enterTheGroup(), "");
    }

private:
    int below(auto count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }

    bool isMember() { return client().joined() != nullptr && !client().joined()->isForgotten; }

    /// A daily costs the same hints however often it is played, so its result does not hang on the order.
    void winOnce(Date date, Mode mode) {
        goTo(date);
        const int carried = player->profile().attempts().begin(requestFor(DailyOrigin{mode, date})).hints();
        winDaily(date, mode,
                 winningLog(date, mode, static_cast<int>(date.time_since_epoch().count() % 2) - carried));
        won_.emplace(date, mode);
    }

    void winAnother() {
        day_ = std::min(today(), day_ + std::chrono::days(below(2)));
        winOnce(day_, kModes.at(below(kModes.size())));
    }

    /// Every other puzzle is won, and at the rest a fold is made and undone.
    void playInTheSet(int place) {
        const Folds& solution = puzzles_[place].solution.value();
        play(player->profile(), {puzzles_[place], SetOrigin{set_["set"], place + 1}},
             place % 2 == 0 ? toString(solution) : toString(solution.front()) + " undo");
        tried_.insert(place);
    }

    /// Gives the trouble. A restore may have taken the player out of it.
    std::string enterTheGroup() {
        if (!isMember()) {
            return "not on the server";
        }
        client::Joined& joined = *client().joined();
        const auto code = protocol::GroupCode::parse(group_.at("code").get<std::string>());
        const std::string trouble =
            troubleOf([&](const auto& done) { joined.groups.join(code, "Otter", &context, done); });
        return trouble + troubleOf([&](const auto& done) { joined.sets.refresh(&context, done); });
    }

    void restoreProfile() {
        const Restoring how = below(2) == 0 ? Restoring::Replace : Restoring::Merge;
        restoreFrom(player->profile(), profileBackups_.at(below(profileBackups_.size())), how);
    }

    void changeWeather() {
        gateway.setRule([this, oneIn = 1 + below(6),
                         luck = std::mt19937(random_())](const Gateway::Asked& asked) mutable {
            if (luck() % static_cast<unsigned>(oneIn) != 0) {
                return gateway.forward(asked);
            }
            if (luck() % 2 == 0) {
                gateway.forward(asked);
                return luck() % 2 == 0 ? Http{} : Gateway::page(504); // the reply is lost
            }
            constexpr std::array statuses{200, 400, 403, 404, 413, 502};
            return Gateway::page(statuses.at(luck() % statuses.size()));
        });
    }

    void cancelAnErase() {
        if (client().joined() == nullptr) {
            return;
        }
        // Only the request with which an erase begins names no player.
        gateway.setRule([this](const Gateway::Asked& asked) {
            const bool isErase =
                asked.line == "POST /v1/sessions" && asked.body.find("player") == std::string::npos;
            return isErase ? std::nullopt : std::optional(gateway.forward(asked));
        });
        {
            QObject dialog;
            client().leave(&dialog, [](const QString&) {});
            EXPECT_TRUE(eventually([&] { return gateway.isHolding(); }));
        }
        gateway.setRule({});
        gateway.release();
    }

    /// So the next step falls anywhere in a round.
    void letSomeRequestsPass() {
        const int wanted = below(10);
        if (client().joined() == nullptr) {
            return;
        }
        outbox().hurry();
        int passed = 0;
        EXPECT_TRUE(eventually([&] {
            passed += static_cast<int>(requests().size());
            return passed >= wanted || client().joined() == nullptr || !outbox().isBusy();
        }));
        if (client().joined() != nullptr && !outbox().isBusy() && outbox().isConfirmed()) {
            EXPECT_THAT(linesOf(onServer()), testing::IsSupersetOf(linesOf(counted()))) << "the status lies";
        }
    }

    static QStringList linesOf(const std::string& text) {
        return QString::fromStdString(text).split('\n', Qt::SkipEmptyParts);
    }

    std::mt19937 random_{GetParam()};
    Date day_ = today() - std::chrono::days(20);
    std::set<std::pair<Date, Mode>> won_;
    WirePlayer teacher_{server};
    nlohmann::json group_ = teacher_.post("/v1/groups", {{"name", "7b"}, {"nickname", "Heron"}}).json();
    std::vector<Puzzle> puzzles_ = homework();
    nlohmann::json set_ = WirePlayer::setOf(group_.at("group"), puzzles_);
    std::set<int> tried_;
    QStringList serverBackups_;
    QStringList profileBackups_;
};

TEST_P(Mixed, OnceAllIsCalmTheServerHoldsExactlyTheCountedDailiesAndTheSetsLogsUnderOnePlayer) {
    begin();
    for (int steps = 0; steps < kSteps; ++steps) {
        step();
    }
    calmDown();
    ASSERT_TRUE(confirms());
    EXPECT_NE(counted(), "");
    EXPECT_EQ(onServer(), counted());
    EXPECT_NE(inSetsHere(), "");
    EXPECT_EQ(inSetsOnServer(), inSetsHere());
    EXPECT_EQ(players(), "2") << "with the teacher";
    EXPECT_TRUE(outbox().refused().empty());
}

INSTANTIATE_TEST_SUITE_P(Seeds, Mixed, testing::Range(1U, 5U));

} // namespace
} // namespace orime::test
