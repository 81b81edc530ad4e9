#include "sync/client/client.h"

#include <QPointer>

#include "geometry/input_error.h"
#include "sync/client/default_server.h"
#include "sync/protocol/constants.h"

namespace orime::client {
namespace {

constexpr const char* kRankingsFolder = "/rankings";
constexpr const char* kGroupsFolder = "/groups";

} // namespace

Joined::Joined(AccountStore& store, const QString& cacheFolder, const History& history)
    : link(store.account().membership.value()),
      outbox(store, link, history),
      rankings(cacheFolder + kRankingsFolder, link),
      ranked(link),
      groups(cacheFolder + kGroupsFolder, link),
      sets(link, groups) {}

Client::Client(AccountStore& store, QString cacheFolder)
    : store_(store), cacheFolder_(std::move(cacheFolder)) {
    reload();
}

QString Client::defaultServer() {
    return QString::fromUtf8(kDefaultServer);
}

QString Client::formerOrigin(const QString& address) const {
    try {
        const ServerKey* former = store_.account().formerKey(Address::parse(address));
        return former != nullptr ? former->origin : QString();
    } catch (const InputError&) {
        return {};
    }
}

void Client::join(const QString& address, QObject* context, const Done& done, JoinAs as,
                  const QString& joinCode) {
    try {
        Link* link = linkTo(Address::parse(address), as, joinCode.trimmed().toStdString(), context);
        introduce(*link, [this, link, done](const QString& trouble) {
            link->deleteLater();
            if (trouble.isEmpty()) {
                adopt(link->membership());
            }
            done(trouble);
        });
    } catch (const InputError& error) {
        done(QString::fromUtf8(error.what()));
    }
}

bool Client::needsJoinCode(const QString& address) const {
    try {
        return Address::parse(address).origin() == originThatNeedsCode_;
    } catch (const InputError&) {
        return false;
    }
}

bool Client::isOn(const Address& address) const {
    return joined_ && !joined_->isForgotten && joined_->link.membership().address.isSameServer(address);
}

void Client::accept(const Invitation& invitation, const QString& nickname, QObject* context,
                    const Done& done) {
    if (isOn(invitation.address)) {
        joined_->groups.join(invitation.code, nickname, context, done);
        return;
    }
    try {
        const std::string name = Groups::plain(nickname);
        Link* link = linkTo(invitation.address, JoinAs::SamePlayer, invitation.joinCode, context);
        const auto finish = [this, link, context, done](const Answer& answer) {
            link->deleteLater();
            const auto entered = answer.read<protocol::GroupJoined>();
            if (!entered) {
                done(answer.reason());
                return;
            }
            adopt(link->membership());
            joined_->groups.choose(entered->group);
            joined_->groups.refresh(context, done);
        };
        introduce(*link, [this, link, name, code = invitation.code, done, finish](const QString& trouble) {
            if (!trouble.isEmpty()) {
                link->deleteLater();
                done(trouble);
                return;
            }
            const protocol::JoinGroupRequest request{link->membership().session.player, code, name};
            link->send(protocol::kJoinGroupPath, request.encode(), this, finish);
        });
    } catch (const InputError& error) {
        done(QString::fromUtf8(error.what()));
    }
}

void Client::leave(QObject* context, const Done& done) {
    // By the key alone: after a restore on either side, the key may have another player than the saved one.
    const Membership& own = joined_->link.membership();
    auto* link = new Link({.address = own.address, .key = own.key, .joinCode = own.joinCode});
    link->setParent(context);
    const auto finish = [link, done, asker = QPointer(context)](const QString& trouble) {
        link->deleteLater();
        if (asker) {
            done(trouble);
        }
    };
    link->openSession(this, [this, link, finish](bool opened, const Answer& session) {
        if (session.is(protocol::Code::BadJoinCode)) { // only a key that it does not know is asked for that
            forget(link->membership().key);
            finish({});
            return;
        }
        if (!opened) {
            finish(session.reason());
            return;
        }
        link->setParent(this); // there is no way back now, so the answer must be heard
        const protocol::ForgetRequest request{link->membership().session.player};
        link->send(protocol::kForgetPath, request.encode(), this, [this, link, finish](const Answer& answer) {
            // If the player is unknown, the network has sent the request twice.
            const bool isErased = answer.isNoContent() || answer.is(protocol::Code::UnknownPlayer);
            if (isErased) {
                forget(link->membership().key);
            } else if (joined_) {
                joined_->outbox.hurry(); // which finds out if only the reply was lost
            }
            finish(isErased ? QString() : answer.reason());
        });
    });
}

void Client::abandon() {
    store_.change([](Account& account) { account.setMembership(std::nullopt); });
    reload();
}

void Client::reload() {
    const std::optional<Membership>& saved = store_.account().membership;
    const bool isAnother =
        joined_ && (!saved || saved->session.player != joined_->link.membership().session.player);
    emit membershipEnding();
    joined_.reset();
    if (isAnother || !saved) {
        Copies(cacheFolder_ + kRankingsFolder).erase();
        GroupCopies::erase(cacheFolder_ + kGroupsFolder);
    }
    if (saved) {
        joined_ = std::make_unique<Joined>(store_, cacheFolder_, history_);
        watch(*joined_);
    }
    emit setsChanged();
    emit statusChanged();
}

Link* Client::linkTo(const Address& server, JoinAs as, const std::string& joinCode, QObject* context) {
    const bool keepsCode =
        joinCode.empty() && joined_ && joined_->link.membership().address.isSameServer(server);
    auto* link = new Link({.address = server,
                           .key = keyToJoin(server, as),
                           .joinCode = keepsCode ? joined_->link.membership().joinCode : joinCode});
    link->setParent(context);
    return link;
}

void Client::introduce(Link& link, const Done& done) {
    // The key is on the disk before the server hears of it, so a lost reply makes no second player.
    if (!store_.flush()) {
        done(tr("Your key cannot be saved, since nothing can be written to your profile just now."));
        return;
    }
    link.askServer(this, [this, &link, done](const Answer& offer) {
        if (!offer.read<protocol::ServerInfo>()) {
            done(offer.reason());
            return;
        }
        link.openSession(this, [this, &link, done](bool opened, const Answer& answer) {
            if (answer.is(protocol::Code::BadJoinCode)) {
                originThatNeedsCode_ = link.membership().address.origin();
            }
            done(opened ? QString() : answer.reason());
        });
    });
}

protocol::SigningKey Client::keyToJoin(const Address& server, JoinAs as) {
    const ServerKey* former = store_.account().formerKey(server);
    if (former != nullptr && as == JoinAs::Unasked) {
        throw InputError(tr("You have joined this server before, as %1.").arg(former->origin).toStdString());
    }
    if (former != nullptr && as == JoinAs::SamePlayer) {
        return former->key;
    }
    if (store_.account().keyFor(server) == nullptr) {
        store_.change(
            [&](Account& account) { account.useKey({server.origin(), protocol::SigningKey::generate()}); });
    }
    return store_.account().keyFor(server)->key;
}

void Client::adopt(const Membership& membership) {
    store_.change([&](Account& account) { account.setMembership(membership); });
    reload();
    emit serverJoined();
}

void Client::forget(const protocol::SigningKey& key) {
    if (joined_ && joined_->link.membership().key == key) {
        abandon();
    }
    store_.change([&](Account& account) { account.removeKey(key); });
}

void Client::watch(Joined& joined) {
    connect(&joined.outbox, &Outbox::changed, this, &Client::statusChanged);
    connect(&joined.groups, &Groups::removed, this, &Client::removedFromGroup);
    connect(&joined.sets, &Sets::changed, this, &Client::setsChanged);
    connect(&joined.link, &Link::receiptShortened, this, &Client::saveMembership);
    connect(&joined.link, &Link::offerChanged, this, &Client::saveMembership);
    connect(&joined.link, &Link::sessionOpened, this, [this] {
        joined_->isForgotten = false;
        saveMembership();
    });
    connect(&joined.link, &Link::forgotten, this, [this] {
        joined_->isForgotten = true;
        emit statusChanged();
    });
}

void Client::saveMembership() {
    store_.change([this](Account& account) { account.membership = joined_->link.membership(); });
}

} // namespace orime::client
