#include "sync/client/answer.h"

#include <QJsonDocument>
#include <QJsonObject>

#include "sync/protocol/answers.h"
#include "sync/protocol/constants.h"

namespace orime::client {
namespace {

using protocol::Code;

constexpr int kMaxDetail = 160;

/// Nothing unless the body is a server's problem. Its code may be one that only a newer version knows.
std::optional<QString> detailOfProblem(const std::string& body) {
    const QJsonObject problem = QJsonDocument::fromJson(QByteArray::fromStdString(body)).object();
    return problem["status"].isDouble() && problem["code"].isString() && problem["detail"].isString()
               ? std::optional(problem["detail"].toString())
               : std::nullopt;
}

} // namespace

bool Answer::is(Code code) const {
    const auto problem = status == statusOf(code) ? protocol::findProblem(body) : std::nullopt;
    return problem && problem->code() == code;
}

bool Answer::isFinalRefusal() const {
    return (status == 400 || status == 413 || status == 422) && detailOfProblem(body) &&
           !is(Code::DateTooEarly);
}

bool Answer::isOutage() const {
    return status == 0 || status == statusOf(Code::RateLimited) || status > statusOf(Code::Internal);
}

QString Answer::reason() const {
    if (status == 0) {
        return failure;
    }
    const std::optional<QString> detail = detailOfProblem(body);
    if (!detail) {
        return tr("The answer (HTTP %1) is not that of an Orime server. A proxy may be in the way.")
            .arg(status);
    }
    const std::optional<protocol::Problem> known = protocol::findProblem(body);
    switch (known ? known->code() : Code::Internal) {
        case Code::IllegalMove:
        case Code::NotWon:
            return tr("On the server, these folds do not solve the puzzle.");
        case Code::DateTooEarly:
            return tr("That day has not begun yet. Is this computer’s date right?");
        case Code::DateTooOld:
            return tr("The server no longer takes results for that day.");
        case Code::UnknownPlayer:
            return tr("The server no longer knows you.");
        case Code::BadJoinCode:
            return tr(
                "This server takes new players only with its join code. Ask its host for the present one.");
        case Code::UnknownGroup:
            return tr(
                "There is no such group, or it has a new code, or it is closed to you. Ask its owner for a "
                "new invitation.");
        case Code::UnknownMember:
            return tr("Nobody in the group has that nickname any more.");
        case Code::NotOwner:
            return tr("Only the group’s owner can do that.");
        case Code::NotWonYet:
            return tr("Win this puzzle yourself first. Then you can watch how the others folded it.");
        case Code::TooManySets:
            return tr("The group has %1 sets, which is the limit. Erase one first.")
                .arg(protocol::kMaxSetsOfGroup);
        case Code::NicknameTaken:
            return tr("That nickname is taken. Pick another.");
        case Code::GroupFull:
            return tr("The group is full: it has %1 members.").arg(protocol::kMaxMembers);
        case Code::TooManyGroups:
            return tr("You are in %1 groups, which is the limit. Leave one first.")
                .arg(protocol::kMaxGroupsOfPlayer);
        case Code::RateLimited:
        case Code::Unavailable:
            return tr("The server is busy.");
        default:
            return tr("The server says: %1").arg(detail->left(kMaxDetail).simplified());
    }
}

} // namespace orime::client
