// The bodies that a server reads, and those that the game reads from a server.
#include "game/attempt.h"
#include "generator/formats/share_code.h"
#include "sync/protocol/answers.h"
#include "sync/protocol/group_answers.h"
#include "sync/protocol/group_requests.h"
#include "sync/protocol/ranking.h"
#include "sync/protocol/requests.h"
#include "sync/protocol/set_answers.h"
#include "sync/protocol/set_requests.h"
#include "tests/fuzz/fuzzing.h"

namespace orime::test {
namespace {

template <typename Body>
std::optional<Body> tryAs(std::string_view text) {
    auto body = unlessRefused([&] { return Body::parse(text); });
    if (body) {
        const std::string clean = body->encode();
        require(Body::parse(clean).encode() == clean, "a body's clean form reads back");
    }
    return body;
}

void tryBody(std::string_view text) {
    tryAs<protocol::JoinRequest>(text);
    tryAs<protocol::RunRequest>(text);
    tryAs<protocol::ForgetRequest>(text);
    if (const auto log = tryAs<protocol::LogRequest>(text)) {
        unlessRefused([&] { return Attempt::replay(dailyPuzzle(log->date, log->mode).goal, log->moves); });
    }
    tryAs<protocol::MakeGroupRequest>(text);
    tryAs<protocol::JoinGroupRequest>(text);
    tryAs<protocol::LeaveGroupRequest>(text);
    tryAs<protocol::RemoveMemberRequest>(text);
    tryAs<protocol::ChangeGroupRequest>(text);
    tryAs<protocol::RenameMemberRequest>(text);
    // One body can be both a set and a log, which is then played on each of its puzzles.
    const auto setLog = tryAs<protocol::SetLogRequest>(text);
    if (const auto given = tryAs<protocol::GiveSetRequest>(text); given && setLog) {
        for (const protocol::SetPuzzle& puzzle : given->contents.puzzles) {
            unlessRefused([&] { return Attempt::replay(parseShareCode(puzzle.code).goal, setLog->moves); });
        }
    }
    tryAs<protocol::EraseSetRequest>(text);
    tryAs<protocol::SetGiven>(text);
    tryAs<protocol::SetList>(text);
    tryAs<protocol::SetResult>(text);
    tryAs<protocol::SetTable>(text);
    tryAs<protocol::SetMoves>(text);
    tryAs<protocol::GroupMade>(text);
    tryAs<protocol::GroupJoined>(text);
    tryAs<protocol::MemberRemoved>(text);
    tryAs<protocol::GroupList>(text);
    tryAs<protocol::GroupDay>(text);
    tryAs<protocol::GroupWeek>(text);
    tryAs<protocol::ServerInfo>(text);
    tryAs<protocol::Session>(text);
    tryAs<protocol::Standing>(text);
    tryAs<protocol::RunState>(text);
    if (const auto ranking = tryAs<protocol::Ranking>(text); ranking && ranking->par) {
        ranking->bars();
    }
    protocol::findProblem(text);
}

} // namespace
} // namespace orime::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    orime::test::tryBody(orime::test::textOf(data, size));
    return 0;
}
