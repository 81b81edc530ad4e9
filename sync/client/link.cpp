#include "sync/client/link.h"

#include "sync/protocol/constants.h"
#include "sync/protocol/requests.h"

namespace orime::client {

Link::Link(Membership membership) : membership_(std::move(membership)), transport_(membership_.address) {}

void Link::send(std::string_view target, const std::string& body, QObject* context, const OnAnswer& done) {
    sendOnce(target, body, context, [=, this, path = std::string(target)](const Answer& answer) {
        if (answer.status != statusOf(protocol::Code::BadCredential)) {
            done(answer);
            return;
        }
        openSession(context, [=, this](bool opened, const Answer& renewal) {
            if (opened) {
                sendOnce(path, body, context, done);
            } else {
                // A failed renewal must not pass for the request's success, nor for its refusal.
                done(renewal.isOk() || renewal.isFinalRefusal() ? answer : renewal);
            }
        });
    });
}

void Link::openSession(QObject* context, const std::function<void(bool, const Answer&)>& done) {
    const std::string& player = membership_.session.player;
    const protocol::JoinRequest join{membership_.key.publicKey(),
                                     player.empty() ? std::nullopt : std::optional(player)};
    sendOnce(protocol::kSessionsPath, join.encode(), context, [this, done](const Answer& answer) {
        const auto session = answer.read<protocol::Session>();
        const bool opened = session && !session->player.empty() && !answer.credential.empty();
        if (opened) {
            membership_.session = *session;
            membership_.credential = answer.credential;
            emit sessionOpened();
        } else if (answer.is(protocol::Code::UnknownPlayer)) {
            emit forgotten();
        }
        done(opened, answer);
    });
}

void Link::sendOnce(std::string_view target, const std::string& body, QObject* context,
                    const OnAnswer& done) {
    const std::string signature = body.empty() ? "" : membership_.key.sign(target, body);
    transport_.send({std::string(target), body, signature, membership_.credential}, context, done);
}

} // namespace orime::client
