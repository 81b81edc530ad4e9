#include "sync/client/outbox.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "sync/protocol/constants.h"

namespace orime::client {
namespace {

/// No server takes a log that is this much older than another, whatever the time zones.
constexpr std::chrono::days kStaleAge = protocol::kMaxLogAge + std::chrono::days(2);

/// What the names of logs too old to matter sort below, once that day's has been played.
QString staleBefore(Date played) {
    return QString::fromStdString(toString(played - kStaleAge));
}

} // namespace

Outbox::Outbox(AccountStore& store, Link& link, const History& history)
    : store_(store), link_(link), history_(history) {
    connect(&retry_, &QTimer::timeout, this, &Outbox::hurry);
    connect(&link, &Link::credentialLost, this, &Outbox::loseReceipt);
    connect(&link, &Link::reconnected, this, &Outbox::hurry);
    retry_.start(0);
}

void Outbox::add(Date date, Mode mode, const Moves& log) {
    const NamedLog added({link_.membership().session.player, date, mode, log});
    store_.change([&](Account& account) {
        // Logs of a mode that the server never gains would otherwise pile up for ever.
        std::erase_if(account.unsent, [&](const auto& old) {
            return old.first < staleBefore(date) && !link_.offers(old.second.request.mode);
        });
        if (!link_.membership().receipt.contains(added.name)) {
            account.unsent.emplace(added.name, added);
        }
    });
    isConfirmed_ = false;
    retry_.start(0);
    emit changed();
}

void Outbox::hurry() {
    if (round_) {
        return;
    }
    round_ = Round{};
    retry_.stop();
    if (!history_) {
        checkServer();
        return;
    }
    history_(this, [this](std::vector<protocol::LogRequest> logs) {
        adoptHistory(std::move(logs));
        checkServer();
    });
}

std::vector<RefusedLog> Outbox::refused() const {
    std::vector<RefusedLog> logs;
    for (const auto& [name, problem] : store_.account().refusals) {
        logs.push_back({dateOfLog(name), Answer{statusOf(protocol::Code::Malformed), problem}.reason()});
    }
    return logs;
}

void Outbox::dismissRefused() {
    store_.change([](Account& account) { account.refusals.clear(); });
    emit changed();
}

/// The history comes first, for its order: a server counts a log's hints against every log that follows it.
std::vector<NamedLog> Outbox::lacking() const {
    std::vector<NamedLog> logs;
    const auto consider = [&](const NamedLog& log) {
        const bool isJudged =
            link_.membership().receipt.contains(log.name) || (round_ && round_->judged.contains(log.name));
        if (!isJudged && std::ranges::count(logs, log.name, &NamedLog::name) == 0) {
            logs.push_back(log);
        }
    };
    std::ranges::for_each(recent_, consider);
    std::ranges::for_each(std::views::values(store_.account().unsent), consider);
    return logs;
}

int Outbox::countLacking(bool isOffered) const {
    std::set<std::pair<Date, Mode>> dailies;
    for (const NamedLog& log : lacking()) {
        if (link_.offers(log.request.mode) == isOffered) {
            dailies.insert(log.daily());
        }
    }
    return static_cast<int>(dailies.size());
}

std::optional<NamedLog> Outbox::nextToSend() const {
    std::vector<NamedLog> logs = lacking();
    // What ended the last round goes last, in case it was that log's own doing.
    std::ranges::stable_partition(logs, [this](const NamedLog& log) { return log.daily() > lastFailed_; });
    for (auto log = logs.begin(); log != logs.end(); ++log) {
        // A server counts a log's hints against the logs that follow it. So this one must not overtake an
        // earlier win of the same daily that took fewer hints.
        const bool wouldSpoil = std::any_of(logs.begin(), log, [&](const NamedLog& earlier) {
            return earlier.daily() == log->daily() && earlier.hints() < log->hints();
        });
        if (link_.offers(log->request.mode) && !round_->tried.contains(log->name) && !wouldSpoil) {
            return *log;
        }
    }
    return std::nullopt;
}

void Outbox::adoptHistory(std::vector<protocol::LogRequest> logs) {
    recent_.clear();
    for (protocol::LogRequest& log : logs) {
        log.player = link_.membership().session.player;
        recent_.emplace_back(std::move(log));
    }
    isConfirmed_ = isConfirmed_ && waiting() == 0;
    emit changed();
}

void Outbox::checkServer() {
    link_.askServer(this, [this](const Answer& offer) {
        if (offer.isOutage()) {
            fail(offer);
            return;
        }
        link_.checkCredential(
            this, [this](bool isGood, const Answer& answer) { isGood ? sendNext() : fail(answer); });
    });
}

void Outbox::sendNext() {
    if (const std::optional<NamedLog> log = nextToSend()) {
        round_->tried.insert(log->name);
        link_.send(protocol::kLogsPath, log->request.encode(), this,
                   [this, log](const Answer& answer) { settle(*log, answer); });
    } else if (!round_->judged.empty()) {
        takeReceipt();
    } else {
        endRound({});
    }
}

void Outbox::settle(const NamedLog& log, const Answer& answer) {
    if (answer.isOutage() || answer.is(protocol::Code::UnknownPlayer)) {
        lastFailed_ = log.daily();
        fail(answer);
        return;
    }
    const bool isTaken = answer.read<protocol::Standing>().has_value();
    if (isTaken || answer.isFinalRefusal()) {
        store_.change([&](Account& account) {
            account.unsent.erase(log.name);
            if (!isTaken) {
                account.refusals[log.name] = answer.body;
            }
        });
        round_->judged.insert(log.name);
        round_->hasDelivered = round_->hasDelivered || isTaken;
        emit changed();
    } else {
        round_->trouble = answer.reason();
    }
    sendNext();
}

void Outbox::takeReceipt() {
    std::set<QString> names = link_.membership().receipt;
    names.insert(round_->judged.begin(), round_->judged.end());
    names.erase(names.begin(), names.lower_bound(staleBefore(dateOfLog(*round_->judged.rbegin()))));
    link_.takeReceipt(std::move(names), this, [this](bool opened, const Answer& answer) {
        if (opened) {
            round_->judged.clear();
            sendNext();
        } else {
            fail(answer);
        }
    });
}

void Outbox::loseReceipt() {
    isConfirmed_ = false;
    if (round_) {
        round_->judged.clear();
    }
    hurry();
    emit changed();
}

/// The server may come back from a backup, so what it took in this round is sent again in the next.
void Outbox::fail(const Answer& answer) {
    round_->trouble = answer.reason();
    endRound(answer.retryAfter);
}

void Outbox::endRound(std::chrono::seconds retryAfter) {
    const Round round = std::exchange(round_, std::nullopt).value();
    trouble_ = round.trouble;
    isConfirmed_ = trouble_.isEmpty() && waiting() == 0;
    if (isConfirmed_) {
        retry_.stop();
        retry_.afterSuccess();
    } else {
        retry_.afterFailure(retryAfter);
    }
    emit changed();
    if (round.hasDelivered) {
        emit delivered();
    }
}

} // namespace orime::client
