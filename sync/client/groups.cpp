#include "sync/client/groups.h"

#include <algorithm>
#include <utility>

#include "geometry/input_error.h"
#include "sync/protocol/constants.h"

namespace orime::client {
namespace {

using protocol::Code;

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

const protocol::Group* Groups::find(const std::string& group) const {
    const auto found = std::ranges::find(list(), group, &protocol::Group::id);
    return found != list().end() ? &*found : nullptr;
}

const protocol::Group* Groups::chosen() const {
    const protocol::Group* found = find(chosen_);
    return found != nullptr || list().empty() ? found : &list().front();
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
                   if (answer.isNoContent()) {
                       drop(group);
                   }
                   done(answer.isNoContent() ? QString() : answer.reason());
               });
}

template <typename Confirmation, typename Request>
void Groups::manage(std::string_view path, const Request& request, QObject* context, const Done& done) {
    link_.send(path, request.encode(), context, [=, this](const Answer& answer) {
        if (answer.read<Confirmation>()) {
            copies_.keepMembers(request.group, {}); // its tables may hold a nickname that has gone
            refresh(context, done);
        } else {
            done(answer.reason());
        }
    });
}

void Groups::remove(const std::string& group, const std::string& nickname, QObject* context,
                    const Done& done) {
    manage<protocol::MemberRemoved>(protocol::kRemoveMemberPath,
                                    protocol::RemoveMemberRequest{player(), group, nickname}, context, done);
}

void Groups::rename(const std::string& group, const QString& name, QObject* context, const Done& done) {
    try {
        manage(protocol::kChangeGroupPath, protocol::ChangeGroupRequest{player(), group, plain(name)},
               context, done);
    } catch (const InputError& error) {
        done(QString::fromUtf8(error.what()));
    }
}

void Groups::renameMember(const std::string& group, const std::string& nickname, const QString& to,
                          QObject* context, const Done& done) {
    try {
        manage(protocol::kRenameMemberPath,
               protocol::RenameMemberRequest{player(), group, nickname, plain(to)}, context, done);
    } catch (const InputError& error) {
        done(QString::fromUtf8(error.what()));
    }
}

void Groups::handOver(const std::string& group, const std::string& nickname, QObject* context,
                      const Done& done) {
    manage(protocol::kChangeGroupPath,
           protocol::ChangeGroupRequest{.player = player(), .group = group, .owner = nickname}, context,
           done);
}

void Groups::setOpen(const std::string& group, bool isOpen, QObject* context, const Done& done) {
    manage(protocol::kChangeGroupPath,
           protocol::ChangeGroupRequest{.player = player(), .group = group, .isOpen = isOpen}, context, done);
}

template <typename Table>
void Groups::fetch(const std::string& group, const std::string& path, QObject* context,
                   const OnCopy<Table>& done) {
    link_.send(path, {}, context, [=, this](const Answer& answer) {
        if (answer.is(Code::UnknownGroup)) {
            // The list tells whether the player is out of the group, and why. It may only be a set that has
            // gone.
            refresh(context, [=](const QString& /*trouble*/) { done(std::nullopt, answer.reason()); });
            return;
        }
        const std::optional<Table> table = answer.read<Table>();
        if (!table || find(group) == nullptr) {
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

template void Groups::fetch(const std::string&, const std::string&, QObject*,
                            const OnCopy<protocol::SetTable>&);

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
    const protocol::GroupList before = std::exchange(list_, std::move(list));
    if (isAnother) {
        emit changed();
    }
    for (const protocol::Group& group : before.groups) {
        if (std::ranges::count(list_.removedFrom, group.id) > 0) {
            emit removed(QString::fromStdString(group.name));
        }
    }
}

void Groups::drop(const std::string& group) {
    protocol::GroupList rest = list_;
    std::erase_if(rest.groups, [&](const protocol::Group& each) { return each.id == group; });
    listShown_ = listsAsked_;
    adopt(std::move(rest));
}

} // namespace orime::client
