#include "sync/client/client.h"

#include <QDir>
#include <QPointer>

#include "sync/client/default_server.h"
#include "sync/protocol/constants.h"

namespace orime::client {
namespace {

constexpr const char* kOutboxFolder = "/outbox";
constexpr const char* kRankingsFolder = "/rankings";

} // namespace

Joined::Joined(const QString& folder, Membership membership)
    : link(std::move(membership)),
      outbox(folder + kOutboxFolder, link),
      rankings(folder + kRankingsFolder, link),
      ranked(link) {}

Client::Client(QString folder) : folder_(std::move(folder)), identity_(folder_) {
    reload();
}

QString Client::defaultServer() {
    return QString::fromUtf8(kDefaultServer);
}

void Client::join(const QString& address, QObject* context, const Done& done) {
    try {
        const Address server = Address::parse(address);
        // The key is on the disk before the server hears of it, so a lost reply makes no second player.
        auto* link = new Link({server, identity_.keyFor(server)});
        link->setParent(context);
        link->openSession(link, [link, done, self = QPointer(this)](bool opened, const Answer& answer) {
            link->deleteLater();
            if (self) {
                done(opened ? self->adopt(link->membership()) : answer.reason());
            }
        });
    } catch (const InputError& error) {
        done(QString::fromUtf8(error.what()));
    }
}

void Client::leave(QObject* context, const Done& done) {
    joined_->outbox.clear();
    const Membership& membership = joined_->link.membership();
    const auto finish = [this, done, address = membership.address,
                         asker = QPointer(context)](const Answer& answer) {
        // If the player is unknown, an earlier try got through and its reply was lost.
        const bool isErased = answer.isOk() || answer.is(protocol::Code::UnknownPlayer);
        if (isErased) {
            abandon();
            identity_.removeKey(address);
        }
        if (asker) {
            done(isErased ? QString() : answer.reason());
        }
    };
    // It deletes the link, so it must not run inside the link's own call.
    joined_->link.send(
        protocol::kForgetPath, protocol::ForgetRequest{membership.session.player}.encode(), this,
        [this, finish](const Answer& answer) { QTimer::singleShot(0, this, [=] { finish(answer); }); });
}

void Client::abandon() {
    identity_.removeMembership();
    removeResults();
    reload();
}

void Client::reload() {
    emit membershipEnding();
    joined_.reset();
    if (std::optional<Membership> membership = identity_.membership()) {
        joined_ = std::make_unique<Joined>(folder_, std::move(*membership));
        connect(&joined_->outbox, &Outbox::changed, this, &Client::statusChanged);
        connect(&joined_->link, &Link::sessionOpened, this,
                [this] { identity_.save(joined_->link.membership()); });
        connect(&joined_->link, &Link::forgotten, this, [this] {
            joined_->isForgotten = true;
            emit statusChanged();
        });
    }
    emit statusChanged();
}

QString Client::adopt(const Membership& membership) {
    if (!identity_.save(membership)) {
        return tr("Nothing can be saved in %1.").arg(QDir::toNativeSeparators(folder_));
    }
    if (!joined_ || joined_->link.membership().session.player != membership.session.player) {
        removeResults();
    }
    reload();
    return {};
}

void Client::removeResults() const {
    QDir(folder_ + kOutboxFolder).removeRecursively();
    QDir(folder_ + kRankingsFolder).removeRecursively();
}

} // namespace orime::client
