#include "sync/client/answer.h"

#include "sync/protocol/answers.h"

namespace orime::client {
namespace {

using protocol::Code;

constexpr int kMaxDetail = 160;

} // namespace

bool Answer::is(Code code) const {
    const auto problem = status == statusOf(code) ? protocol::findProblem(body) : std::nullopt;
    return problem && problem->code() == code;
}

bool Answer::isFinalRefusal() const {
    return (status == 400 || status == 413 || status == 422) && !is(Code::DateTooEarly);
}

QString Answer::reason() const {
    if (status == 0) {
        return failure;
    }
    const std::optional<protocol::Problem> problem = protocol::findProblem(body);
    if (!problem) {
        return tr("The answer (HTTP %1) is not that of an Orime server.").arg(status);
    }
    switch (problem->code()) {
        case Code::IllegalMove:
        case Code::NotWon:
            return tr("On the server, these folds do not solve the puzzle.");
        case Code::DateTooEarly:
            return tr("That day has not begun yet. Is this computer’s date right?");
        case Code::DateTooOld:
            return tr("The server no longer takes results for that day.");
        case Code::UnknownPlayer:
            return tr("The server no longer knows you.");
        case Code::RateLimited:
        case Code::Unavailable:
            return tr("The server is busy.");
        default:
            return tr("The server says: %1")
                .arg(QString::fromUtf8(problem->what()).left(kMaxDetail).simplified());
    }
}

} // namespace orime::client
