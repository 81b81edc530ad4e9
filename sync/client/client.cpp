#include "sync/client/client.h"

#include <QDir>
#include <QPointer>

#include "sync/client/default_server.h"
#include "sync/client/files.h"
#include "sync/protocol/constants.h"

namespace orime::client {
namespace {

constexpr const char* kOutboxFolder = "/outbox";
constexpr const char* kRankingsFolder = "/rankings";

/// No other success will do: a 200 may be a proxy's page.
constexpr int kErasedStatus = 204;

} // namespace

Joined::Joined(const QString& folder, Membership membership, const History& history)
    : link(std::move(membership)),
      outbox(folder + kOutboxFolder, link, history),
      rankings(folder + kRankingsFolder, link),
      ranked(link) {}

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

void Client::join(const QString& address, QObject* context, const Done& done, JoinAs as) {
    try {
        const Address server = Address::parse(address);
        repair();
        // The key is on the disk before the server hears of it, so a lost reply makes no second player.
        auto* link = new Link({server, keyToJoin(server, as)});
        link->setParent(context);
        const auto finish = [link, done, self = QPointer(this)](bool opened, const Answer& answer) {
            link->deleteLater();
            if (self) {
                done(opened ? self->adopt(link->membership()) : answer.reason());
            }
        };
        link->askServer(link, [link, finish](const Answer& offer) {
            offer.isOutage() ? finish(false, offer) : link->openSession(link, finish);
        });
    } catch (const InputError& error) {
        done(QString::fromUtf8(error.what()));
    }
}

void Client::leave(QObject* context, const Done& done) {
    // By the key alone: after a restore on either side, the key may have another player than the saved one.
    auto* link = new Link({joined_->link.membership().address, joined_->link.membership().key});
    link->setParent(context);
    const auto finish = [link, done, asker = QPointer(context)](const QString& trouble) {
        link->deleteLater();
        if (asker) {
            done(trouble);
        }
    };
    link->openSession(this, [this, link, finish](bool opened, const Answer& session) {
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
    }
    emit statusChanged();
}

void Client::followFolder() {
    if (!agreesWithFolder()) {
        reload();
    }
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
    removeFiles(folder_ + kRankingsFolder, {"*.json"});
}

} // namespace orime::client
