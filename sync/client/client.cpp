#include "sync/client/client.h"

#include <QDir>
#include <QPointer>

#include "geometry/input_error.h"
#include "sync/client/default_server.h"
#include "sync/protocol/constants.h"

namespace orime::client {
namespace {

constexpr const char* kOutboxFolder = "/outbox";
constexpr const char* kRankingsFolder = "/rankings";
constexpr const char* kGroupsFolder = "/groups";

/// No other success will do: a 200 may be a proxy's page.
constexpr int kErasedStatus = 204;

} // namespace

Joined::Joined(const QString& folder, Membership membership, const History& history)
    : link(std::move(membership)),
      outbox(folder + kOutboxFolder, link, history),
      rankings(folder + kRankingsFolder, link),
      ranked(link),
      groups(folder + kGroupsFolder, link) {}

Client::Client(QString folder, Recover recover)
    : folder_(std::move(folder)), identity_(folder_), recover_(std::move(recover)) {
    reload();
}

QString Client::defaultServer() {
    return QString::fromUtf8(kDefaultServer);
}

QString Client::formerOrigin(const QString& address) const {
    try {
        const std::optional<FormerKey> former = identity_.formerKey(Address::parse(address));
        return former ? former->origin : QString();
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
            done(trouble.isEmpty() ? adopt(link->membership()) : trouble);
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
            const QString trouble = entered ? adopt(link->membership()) : answer.reason();
            if (!trouble.isEmpty() || !joined_) {
                done(trouble);
                return;
            }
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
            const bool isErased = answer.status == kErasedStatus || answer.is(protocol::Code::UnknownPlayer);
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
    identity_.removeMembership();
    removeResults();
    reload();
}

void Client::reload() {
    emit membershipEnding();
    joined_.reset();
    repair();
    if (std::optional<Membership> membership = identity_.membership()) {
        identity_.saveKey(membership->address, membership->key); // version 1.0 kept no fingerprint with it
        joined_ = std::make_unique<Joined>(folder_, std::move(*membership), history_);
        watch(*joined_);
    } else {
        GroupCopies::erase(folder_ + kGroupsFolder);
    }
    emit statusChanged();
}

void Client::followFolder() {
    if (!agreesWithFolder()) {
        reload();
    }
}

Link* Client::linkTo(const Address& server, JoinAs as, const std::string& joinCode, QObject* context) {
    repair();
    const bool keepsCode =
        joinCode.empty() && joined_ && joined_->link.membership().address.isSameServer(server);
    // The key is on the disk before the server hears of it, so a lost reply makes no second player.
    auto* link = new Link({.address = server,
                           .key = keyToJoin(server, as),
                           .joinCode = keepsCode ? joined_->link.membership().joinCode : joinCode});
    link->setParent(context);
    return link;
}

void Client::introduce(Link& link, const Done& done) {
    link.askServer(this, [this, &link, done](const Answer& offer) {
        if (offer.isOutage()) {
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

protocol::SigningKey Client::keyToJoin(const Address& server, JoinAs as) const {
    const std::optional<FormerKey> former = identity_.formerKey(server);
    if (!former || as == JoinAs::NewPlayer) {
        return identity_.keyFor(server);
    }
    if (as == JoinAs::Unasked) {
        throw InputError(tr("You have joined this server before, as %1.").arg(former->origin).toStdString());
    }
    return former->key;
}

QString Client::adopt(const Membership& membership) {
    if (!identity_.saveKey(membership.address, membership.key) || !identity_.save(membership)) {
        return tr("Nothing can be saved in %1.").arg(QDir::toNativeSeparators(folder_));
    }
    if (!joined_ || joined_->link.membership().session.player != membership.session.player) {
        removeResults();
    }
    reload();
    emit serverJoined();
    return {};
}

void Client::forget(const protocol::SigningKey& key) {
    followFolder();
    if (joined_ && joined_->link.membership().key.publicKey() == key.publicKey()) {
        abandon();
    }
    identity_.removeKey(key);
}

void Client::repair() {
    if (const QString notice = identity_.repair(recover_).join(' '); !notice.isEmpty()) {
        // Later, since nobody can listen to a client that is still being built.
        QTimer::singleShot(0, this, [this, notice] { emit noticed(notice); });
    }
}

void Client::watch(Joined& joined) {
    connect(&joined.outbox, &Outbox::changed, this, &Client::statusChanged);
    connect(&joined.link, &Link::offerChanged, this, &Client::saveMembership);
    connect(&joined.link, &Link::sessionOpened, this, [this] {
        joined_->isForgotten = false;
        saveMembership();
    });
    connect(&joined.link, &Link::forgotten, this, [this] {
        joined_->isForgotten = true;
        emit statusChanged();
    });
    // Queued, since it may delete the link.
    connect(&joined.link, &Link::forgotten, this, &Client::followFolder, Qt::QueuedConnection);
}

/// It never undoes another process's joining or leaving.
void Client::saveMembership() {
    if (agreesWithFolder()) {
        identity_.save(joined_->link.membership());
    } else {
        QTimer::singleShot(0, this, &Client::followFolder);
    }
}

bool Client::agreesWithFolder() const {
    const std::optional<Membership> saved = identity_.membership();
    if (!saved || !joined_) {
        return !saved && !joined_;
    }
    const Membership& own = joined_->link.membership();
    return saved->session.player == own.session.player && saved->address.toString() == own.address.toString();
}

void Client::removeResults() const {
    LogFolder::erase(folder_ + kOutboxFolder);
    Copies(folder_ + kRankingsFolder).erase();
    GroupCopies::erase(folder_ + kGroupsFolder);
}

} // namespace orime::client
