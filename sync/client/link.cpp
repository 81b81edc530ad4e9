#include "sync/client/link.h"

#include <utility>

#include <QJsonDocument>
#include <QJsonObject>

#include "generator/formats/safe_name.h"
#include "sync/protocol/constants.h"
#include "sync/protocol/requests.h"

namespace orime::client {

Link::Link(Membership membership) : membership_(std::move(membership)), transport_(membership_.address) {}

QString Link::serverName() const {
    constexpr int kLongestTitle = 60;
    const QString title = QString::fromStdString(safeName(membership_.server.name)).left(kLongestTitle);
    const QString origin = membership_.address.origin();
    return title.isEmpty() ? origin : QStringLiteral("%1 (%2)").arg(title, origin);
}

void Link::send(std::string_view target, const std::string& body, QObject* context, const OnAnswer& done) {
    sendOnce(target, body, context,
             [=, this, path = std::string(target), used = membership_.credential](const Answer& answer) {
                 if (!answer.is(protocol::Code::BadCredential) && !answer.is(protocol::Code::BadSignature)) {
                     done(answer);
                 } else if (used != membership_.credential) {
                     send(path, body, context, done); // another request has renewed it meanwhile
                 } else {
                     openSession(context, [=, this](bool opened, const Answer& renewal) {
                         if (opened) {
                             sendOnce(path, body, context, done);
                         } else {
                             // A failed renewal must not pass for the request's success, nor for its refusal.
                             done(renewal.isOk() || renewal.isFinalRefusal() ? answer : renewal);
                         }
                     });
                 }
             });
}

void Link::askServer(QObject* context, const OnAnswer& done) {
    sendOnce(protocol::kServerPath, {}, context, [this, done](const Answer& answer) {
        const auto offer = answer.read<protocol::ServerInfo>();
        if (offer && std::exchange(membership_.server, *offer) != *offer) {
            emit offerChanged();
        }
        done(answer);
    });
}

void Link::checkCredential(QObject* context, const OnSession& done) {
    // This request needs the credential and changes nothing.
    send(protocol::kRunPath, {}, context, [done](const Answer& answer) {
        const QJsonDocument state = QJsonDocument::fromJson(QByteArray::fromStdString(answer.body));
        done(answer.isOk() && state.object().contains("revision"), answer);
    });
}

void Link::openSession(QObject* context, const OnSession& done) {
    takeReceipt({}, context, [this, done](bool opened, const Answer& answer) {
        if (opened) {
            emit credentialLost();
        }
        done(opened, answer);
    });
}

void Link::takeReceipt(std::set<QString> logs, QObject* context, const OnSession& done) {
    const std::string& player = membership_.session.player;
    protocol::JoinRequest join{membership_.key.publicKey()};
    if (!player.empty()) {
        join.player = player;
    } else if (!membership_.joinCode.empty()) {
        join.joinCode = membership_.joinCode;
    }
    sendOnce(
        protocol::kSessionsPath, join.encode(), context,
        [this, done, receipt = std::move(logs)](const Answer& answer) {
            const auto session = answer.read<protocol::Session>();
            const bool opened = session && !session->player.empty() && !answer.credential.empty();
            if (opened) {
                membership_.session = *session;
                membership_.credential = answer.credential;
                membership_.receipt = receipt;
                emit sessionOpened();
            } else if (answer.is(protocol::Code::UnknownPlayer) || answer.is(protocol::Code::BadSignature)) {
                emit forgotten();
            }
            done(opened, answer);
        });
}

void Link::strikeFromReceipt(const std::function<bool(const QString&)>& isVoid) {
    if (std::erase_if(membership_.receipt, isVoid) > 0) {
        emit receiptShortened();
    }
}

void Link::sendOnce(std::string_view target, const std::string& body, QObject* context,
                    const OnAnswer& done) {
    const std::string signature = body.empty() ? "" : membership_.key.sign(target, body);
    transport_.send({std::string(target), body, signature, membership_.credential}, context,
                    [this, done](const Answer& answer) {
                        if (std::exchange(isCutOff_, answer.isOutage()) && !isCutOff_) {
                            emit reconnected();
                        }
                        done(answer);
                    });
}

} // namespace orime::client
