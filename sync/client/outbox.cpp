#include "sync/client/outbox.h"

#include <algorithm>
#include <utility>

#include <QDate>
#include <QDir>

#include "sync/client/files.h"
#include "sync/protocol/constants.h"
#include "sync/protocol/requests.h"

namespace orime::client {
namespace {

// A file holds a body of the protocol's version 1: the request, or the problem that refused it.
constexpr const char* kWaiting = "log-v1";
constexpr const char* kRefused = "refused-v1";

/// Names sort by date, and then by hints: a server counts a log's hints against every log that follows it.
QString nameOf(const protocol::LogRequest& log) {
    return QString("%1-%2-%3")
        .arg(QString::fromStdString(toString(log.date)))
        .arg(std::ranges::count(log.moves, Move::hint()), 4, 10, QChar('0'))
        .arg(nameFor(QByteArray::fromStdString(log.encode())));
}

QString datePartOf(const QString& name) {
    return name.section('-', 0, 2);
}

} // namespace

Outbox::Outbox(QString folder, Link& link) : folder_(std::move(folder)), link_(link) {
    for (const QFileInfo& file : QDir(folder_).entryInfoList(QDir::Files)) {
        const std::string body = load(file.filePath()).value_or("").toStdString();
        if (body.empty() || !QDate::fromString(datePartOf(file.baseName()), "yyyy-MM-dd").isValid()) {
            continue;
        }
        if (file.completeSuffix() == kWaiting) {
            waiting_[file.baseName()] = body;
        } else if (file.completeSuffix() == kRefused) {
            refused_[file.baseName()] = {statusOf(protocol::Code::Malformed), body};
        }
    }
    connect(&retry_, &QTimer::timeout, this, &Outbox::hurry);
    if (!waiting_.empty()) {
        retry_.start(0);
    }
}

void Outbox::add(Date date, Mode mode, const Moves& log) {
    const protocol::LogRequest request{link_.membership().session.player, date, mode,
                                       protocol::withinLimit(log)};
    const QString name = nameOf(request);
    waiting_[name] = request.encode();
    savePrivately(pathOf(name, kWaiting), QByteArray::fromStdString(waiting_[name]));
    retry_.start(0);
    emit changed();
}

void Outbox::hurry() {
    if (!isSending_) {
        isSending_ = true;
        retry_.stop();
        sendAfter({});
    }
}

void Outbox::clear() {
    waiting_.clear();
    refused_.clear();
    trouble_.clear();
    QDir(folder_).removeRecursively();
    emit changed();
}

std::vector<RefusedLog> Outbox::refused() const {
    std::vector<RefusedLog> logs;
    for (const auto& [name, answer] : refused_) {
        logs.push_back({parseDate(datePartOf(name).toStdString()), answer.reason()});
    }
    return logs;
}

void Outbox::dismissRefused() {
    for (const auto& refusal : refused_) {
        QFile::remove(pathOf(refusal.first, kRefused));
    }
    refused_.clear();
    emit changed();
}

void Outbox::sendAfter(const QString& name) {
    const auto next = waiting_.upper_bound(name);
    if (next == waiting_.end()) {
        endRound({});
        return;
    }
    link_.send(protocol::kLogsPath, next->second, this,
               [this, sent = next->first](const Answer& answer) { settle(sent, answer); });
}

void Outbox::settle(const QString& name, const Answer& answer) {
    const bool isTaken = answer.read<protocol::Standing>().has_value();
    if (!isTaken && !answer.isFinalRefusal()) {
        trouble_ = answer.reason();
        // These two may be about this log alone. Anything else would befall the next as well.
        const bool othersMayPass =
            answer.is(protocol::Code::DateTooEarly) || answer.is(protocol::Code::Internal);
        othersMayPass ? sendAfter(name) : endRound(answer.retryAfter);
        return;
    }
    if (waiting_.erase(name) > 0 && !isTaken) {
        refused_[name] = answer;
        savePrivately(pathOf(name, kRefused), QByteArray::fromStdString(answer.body));
    }
    QFile::remove(pathOf(name, kWaiting));
    hasDelivered_ = hasDelivered_ || isTaken;
    retry_.afterSuccess();
    emit changed();
    sendAfter(name);
}

void Outbox::endRound(std::chrono::seconds retryAfter) {
    isSending_ = false;
    if (waiting_.empty()) {
        trouble_.clear();
    } else {
        retry_.afterFailure(retryAfter);
    }
    emit changed();
    if (std::exchange(hasDelivered_, false)) {
        emit delivered();
    }
}

QString Outbox::pathOf(const QString& name, const char* ending) const {
    return folder_ + '/' + name + '.' + ending;
}

} // namespace orime::client
