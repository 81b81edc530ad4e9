#include <stdexcept>

#include "generator/modes/registry.h"
#include "geometry/notation.h"
#include "sync/protocol/constants.h"
#include "tests/bench/waits/interfaces.h"
#include "tests/support/searching_log.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

using nlohmann::json;

json accepted(const Http& answer) {
    if (answer.status < 200 || answer.status >= 300) {
        throw std::runtime_error("the server answered " + answer.body);
    }
    return json::parse(answer.body, nullptr, false);
}

/// A server whose players are all in one group. Each has won today's daily, and a few puzzles of its set.
struct School {
    School(int members, const Pack& pack) : puzzles(pack.puzzles) {
        const json made = accepted(teacher.post("/v1/groups", {{"name", "Class"}, {"nickname", "Teacher"}}));
        group = made.at("group");
        code = made.at("code");
        set = accepted(teacher.post("/v1/sets", WirePlayer::setOf(group, puzzles))).at("set");
        for (int number = 1; number < members; ++number) {
            WirePlayer pupil(server);
            accepted(pupil.post("/v1/groups/join",
                                {{"code", code}, {"nickname", "Pupil " + std::to_string(number)}}));
            accepted(pupil.sendLog(today(), Mode::Shape, winningLog(today(), Mode::Shape, number % 4)));
            for (int place = 1; place <= std::ssize(puzzles); place += 10) {
                accepted(pupil.sendSetLog(set, place, logOf(puzzles[place - 1].solution.value())));
            }
        }
    }

    ServerProcess server{{"--no-rate-limit"}};
    WirePlayer teacher{server};
    std::vector<Puzzle> puzzles;
    std::string group;
    std::string code;
    std::string set;
};

/// Deals until the player has a ranked puzzle of par 2, or the day's of par 5.
std::shared_ptr<WirePlayer> dealtPlayer(const ServerProcess& server, bool isLarge) {
    auto player = std::make_shared<WirePlayer>(server);
    do {
        accepted(player->play("next"));
    } while (player->state["puzzle"]["par"] != (isLarge ? 5 : 2));
    return player;
}

void timePlaying(Waits& waits, Inputs& inputs, const ServerProcess& server) {
    waits.time("server: a daily's log", "2 moves or so; 2,000 folds", [&](bool isLarge) -> Action {
        const Puzzle daily = dailyPuzzle(today(), Mode::Shape);
        Moves log = searchingLog(daily, isLarge ? 2000 : 0, inputs.random());
        log.push_back(Move::reset());
        const Moves win = logOf(daily.solution.value());
        log.insert(log.end(), win.begin(), win.end());
        return [player = std::make_shared<WirePlayer>(server), log] {
            accepted(player->sendLog(today(), Mode::Shape, log));
        };
    });
    waits.time("server: a ranked deal", "after par 2; after par 5", [&](bool isLarge) -> Action {
        return [player = dealtPlayer(server, isLarge)] { accepted(player->play("next")); };
    });
    for (const bool asksForHint : {false, true}) {
        waits.time(asksForHint ? "server: a ranked hint" : "server: a ranked fold", "par 2; 5",
                   [&](bool isLarge) -> Action {
                       const auto player = dealtPlayer(server, isLarge);
                       const Fold fold =
                           inputs.random().pick(legalFolds(*decodeGoal(player->state["puzzle"])->start()));
                       if (asksForHint) {
                           accepted(player->play(toString(fold)));
                       }
                       return [player, move = asksForHint ? "hint" : toString(fold)] {
                           accepted(player->play(move));
                       };
                   });
    }
}

} // namespace

void timeTheServer(Waits& waits, Inputs& inputs) {
    School small(2, inputs.pack(1));
    School large(protocol::kMaxMembers - 5, inputs.pack(protocol::kMaxPuzzlesOfSet));
    const auto inSchool = [&](const std::string& feature, const std::function<Action(School&)>& prepare) {
        waits.time(feature, "2 players; 195", [&](bool isLarge) { return prepare(isLarge ? large : small); });
    };
    const auto reading = [&](const std::string& feature,
                             const std::function<std::string(const School&)>& pathIn) {
        inSchool(feature, [&](School& school) -> Action {
            return [&school, path = pathIn(school)] { accepted(school.teacher.get(path)); };
        });
    };
    const std::string daily = "/daily/" + toString(today()) + "/shape";
    reading("baseline: `GET /v1/server`", [](const School&) { return "/v1/server"; });
    reading("server: the web page", [](const School&) { return "/"; });
    reading("server: a ranking", [&](const School&) { return "/v1/rankings" + daily + "?limit=100"; });
    reading("server: a group's day",
            [&](const School& school) { return "/v1/groups/" + school.group + daily; });
    reading("server: a group's week",
            [](const School& school) { return "/v1/groups/" + school.group + "/week"; });
    reading("server: a set's table",
            [](const School& school) { return "/v1/groups/" + school.group + "/sets/" + school.set; });
    reading("server: a set's folds",
            [](const School& school) { return "/v1/groups/" + school.group + "/sets/" + school.set + "/1"; });
    inSchool("server: joining it and a group, then erasure", [](School& school) -> Action {
        return [&school] {
            WirePlayer pupil(school.server);
            accepted(pupil.post("/v1/groups/join", {{"code", school.code}, {"nickname", "New"}}));
            accepted(pupil.post("/v1/forget"));
        };
    });
    waits.time("server: giving a set", "1 puzzle; 50", [&](bool isLarge) -> Action {
        return [&, set = WirePlayer::setOf(small.group,
                                           inputs.pack(isLarge ? protocol::kMaxPuzzlesOfSet : 1).puzzles)] {
            accepted(small.teacher.post("/v1/sets", set));
        };
    });
    for (const std::string command : {"audit", "backup", "players"}) {
        inSchool("`orime-server " + command + "`", [&](School& school) -> Action {
            QStringList arguments{command.c_str()};
            if (command == "backup") {
                arguments << inputs.path("backup");
            }
            return [&school, arguments] {
                if (const Finished finished = school.server.command(arguments); finished.exitCode != 0) {
                    throw std::runtime_error(finished.output);
                }
            };
        });
    }
    timePlaying(waits, inputs, large.server);
}

} // namespace orime::test
