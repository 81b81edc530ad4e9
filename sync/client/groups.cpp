#include "sync/client/groups.h"

#include <algorithm>
#include <utility>

#include "geometry/input_error.h"
#include "sync/protocol/constants.h"

namespace orime::client {
namespace {

using protocol::Code;

/// No other success will do: a 200 may be a proxy's page.
constexpr int kLeftStatus = 204;

} // namespace

Groups::Groups(const QString& folder, Link& link)
    : link_(link), copies_(folder, player()), list_(copies_.list()), chosen_(copies_.chosen()) {
    connect(&link, &Link::forgotten, this, [this] { adopt({}); });
}

std::string Groups::plain(const QString& typed) {
    try {
        return protocol::plainName(typed.toStdString());
    } catch (const InputError&) {
        throw InputError(tr("A name or nickname needs from 1 to %1 characters, on one line.")
                             .arg(protocol::kMaxNameLength)
                             .toStdString());
    }
}

const protocol::Group* Groups::chosen() const {
    const auto found = std::ranges::find(list(), chosen_, &protocol::Group::id);
    if (found != list().end()) {
        return &*found;
    }
    return list().empty() ? nullptr : &list().front();
}

void Groups::choose(const std::string& group) {
    if (std::exchange(chosen_, group) != group) {
        copies_.keepChosen(chosen_);
        emit changed();
    }
}

Invitation Groups::invitationTo(const protocol::GroupCode& code) const {
    const Membership& membership = link_.membership();
    const auto group = std::ranges::find(list(), code, &protocol::Group::code);
    return {membership.address, code, membership.server.needsJoinCode ? membership.joinCode : std::string(),
            group != list().end() ? group->name : std::string()};
}

void Groups::refresh(QObject* context, const Done& done) {
    link_.send(protocol::kGroupsPath, {}, context, [this, done, asked = ++listsAsked_](const Answer& answer) {
        const auto fresh = answer.read<protocol::GroupList>();
        if (fresh && asked > listShown_) {
            listShown_ = asked;
            adopt(*fresh);
        }
        done(fresh ? QString() : answer.reason());
    });
}

void Groups::make(const QString& name, const QString& nickname, QObject* context, const Done& done) {
    try {
        const protocol::MakeGroupRequest request{player(), plain(name), plain(nickname)};
        enter<protocol::GroupMade>(protocol::kGroupsPath, request.encode(), context, done);
    } catch (const InputError& error) {
        done(QString::fromUtf8(error.what()));
    }
}

void Groups::join(const protocol::GroupCode& code, const QString& nickname, QObject* context,
                  const Done& done) {
    try {
        const protocol::JoinGroupRequest request{player(), code, plain(nickname)};
        enter<protocol::GroupJoined>(protocol::kJoinGroupPath, request.encode(), context, done);
    } catch (const InputError& error) {
        done(QString::fromUtf8(error.what()));
    }
}

void Groups::leave(const std::string& group, QObject* context, const Done& done) {
    link_.send(protocol::kLeaveGroupPath, protocol::LeaveGroupRequest{player(), group}.encode(), context,
               [this, group, done](const Answer& answer) {
                   if (answer.status == kLeftStatus) {
                       drop(group);
                   }
                   done(answer.status == kLeftStatus ? QString() : answer.reason());
               });
}

void Groups::remove(const std::string& group, const std::string& nickname, QObject* context,
                    const Done& done) {
    link_.send(protocol::kRemoveMemberPath, protocol::RemoveMemberRequest{player(), group, nickname}.encode(),
               context, [=, this](const Answer& answer) {
                   if (answer.read<protocol::MemberRemoved>()) {
                       copies_.keepMembers(group, {});
                       refresh(context, done);
                   } else {
                       done(answer.reason());
                   }
               });
}

template <typename Table>
void Groups::fetch(const std::string& group, const std::string& path, QObject* context,
                   const OnCopy<Table>& done) {
    link_.send(path, {}, context, [=, this](const Answer& answer) {
        if (answer.is(Code::UnknownGroup)) {
            drop(group);
        }
        const std::optional<Table> table = answer.read<Table>();
        if (!table || std::ranges::count(list(), group, &protocol::Group::id) == 0) {
            done(lastCopy<Table>(group, path), table ? QString() : answer.reason());
            return;
        }
        std::set<std::string> nicknames;
        for (const auto& member : table->entries) {
            nicknames.insert(member.nickname);
        }
        copies_.keepMembers(group, nicknames);
        copies_.tablesOf(group).keep(path, answer.body);
        done(Copy<Table>{*table, QDateTime::currentDateTime()}, {});
    });
}

template void Groups::fetch(const std::string&, const std::string&, QObject*,
                            const OnCopy<protocol::GroupDay>&);
template void Groups::fetch(const std::string&, const std::string&, QObject*,
                            const OnCopy<protocol::GroupWeek>&);

template <typename Entered>
void Groups::enter(std::string_view path, const std::string& body, QObject* context, const Done& done) {
    link_.send(path, body, context, [=, this](const Answer& answer) {
        if (const std::optional<Entered> entered = answer.read<Entered>()) {
            choose(entered->group);
            refresh(context, done);
        } else {
            done(answer.reason());
        }
    });
}

void Groups::adopt(protocol::GroupList list) {
    copies_.keepList(list);
    const bool isAnother = list.groups != list_.groups;
    list_ = std::move(list);
    if (isAnother) {
        emit changed();
    }
}

void Groups::drop(const std::string& group) {
    protocol::GroupList rest = list_;
    std::erase_if(rest.groups, [&](const protocol::Group& each) { return each.id == group; });
    listShown_ = listsAsked_;
    adopt(std::move(rest));
}

} // namespace orime::client
