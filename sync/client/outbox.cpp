#include "sync/client/outbox.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "sync/protocol/constants.h"
#include "sync/protocol/set_answers.h"

namespace orime::client {
namespace {

/// No server takes a log that is this much older than another, whatever the time zones.
constexpr std::chrono::days kStaleAge = protocol::kMaxLogAge + std::chrono::days(2);

/// What the names of logs too old to matter sort below, once that day's has been played.
QString staleBefore(Date played) {
    return QString::fromStdString(toString(played - kStaleAge));
}

/// A failed round begins again from its last receipt. With more logs than a server takes at once, and no
/// receipt on the way, it would never end.
constexpr std::size_t kLogsPerReceipt = 100;

bool confirmsLog(const Answer& answer, const NamedLog& log) {
    return isOfSet(log.name) ? answer.read<protocol::SetResult>().has_value()
                             : answer.read<protocol::Standing>().has_value();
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
    const NamedLog added(protocol::LogRequest{link_.membership().session.player, date, mode, log});
    store_.change([&](Account& account) {
        // Logs of a mode that the server never gains would otherwise pile up for ever.
        std::erase_if(account.unsent, [&](const auto& old) {
            return old.first < staleBefore(date) && !isOffered(old.second);
        });
        if (!link_.membership().receipt.contains(added.name)) {
            account.unsent.emplace(added.name, added);
        }
    });
    isConfirmed_ = false;
    retry_.start(0);
    emit changed();
}

void Outbox::catchUp(std::chrono::milliseconds within) {
    isBehind_ = true;
    if (!retry_.isActive() || retry_.remainingTimeAsDuration() > within) {
        retry_.start(within);
    }
    if (std::exchange(isConfirmed_, false)) {
        emit changed();
    }
}

void Outbox::hurry() {
    if (round_) {
        return;
    }
    round_ = Round{};
    isBehind_ = false;
    retry_.stop();
    if (!history_) {
        checkServer();
        return;
    }
    history_(this, [this](Logs logs) {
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
    std::set<QString> names;
    const auto consider = [&](const NamedLog& log) {
        const bool isJudged =
            link_.membership().receipt.contains(log.name) || (round_ && round_->judged.contains(log.name));
        if (!isJudged && names.insert(log.name).second) {
            logs.push_back(log);
        }
    };
    std::ranges::for_each(recent_, consider);
    std::ranges::for_each(std::views::values(store_.account().unsent), consider);
    return logs;
}

int Outbox::countLacking(bool ofOfferedModes) const {
    std::set<QString> puzzles;
    for (const NamedLog& log : lacking()) {
        if (isOffered(log) == ofOfferedModes) {
            puzzles.insert(log.puzzle);
        }
    }
    return static_cast<int>(puzzles.size());
}

std::optional<NamedLog> Outbox::nextToSend() const {
    std::vector<NamedLog> logs = lacking();
    // What ended the last round goes last, in case it was that log's own doing.
    std::ranges::stable_partition(logs, [this](const NamedLog& log) { return log.puzzle > lastFailed_; });
    for (auto log = logs.begin(); log != logs.end(); ++log) {
        // A server counts a log's hints against the logs that follow it. So this one must not overtake an
        // earlier win of the same daily that took fewer hints.
        const bool wouldSpoil = std::any_of(logs.begin(), log, [&](const NamedLog& earlier) {
            return earlier.puzzle == log->puzzle && earlier.hints < log->hints;
        });
        if (isOffered(*log) && !round_->tried.contains(log->name) && !wouldSpoil) {
            return *log;
        }
    }
    return std::nullopt;
}

void Outbox::adoptHistory(Logs logs) {
    recent_.clear();
    std::set<QString> names;
    const auto adopt = [&](auto& log) {
        log.player = link_.membership().session.player;
        names.insert(recent_.emplace_back(std::move(log)).name);
    };
    std::ranges::for_each(logs.dailies, adopt);
    std::ranges::for_each(logs.inSets, adopt);
    // The server drops a set's log for a later one, and when its player leaves the group.
    link_.strikeFromReceipt([&](const QString& name) { return isOfSet(name) && !names.contains(name); });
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
    if (const std::optional<NamedLog> log = nextToSend(); log && round_->judged.size() < kLogsPerReceipt) {
        round_->tried.insert(log->name);
        link_.send(log->path, log->body, this, [this, log](const Answer& answer) { settle(*log, answer); });
    } else if (!round_->judged.empty()) {
        takeReceipt();
    } else {
        endRound({});
    }
}

void Outbox::settle(const NamedLog& log, const Answer& answer) {
    if (answer.isOutage() || answer.is(protocol::Code::UnknownPlayer)) {
        lastFailed_ = log.puzzle;
        fail(answer);
        return;
    }
    const bool isTaken = confirmsLog(answer, log);
    if (answer.is(protocol::Code::UnknownGroup)) {
        round_->judged.insert(log.name); // its set has been erased, or the player is out of the group
    } else if (isTaken || answer.isFinalRefusal()) {
        if (!isTaken || store_.account().unsent.contains(log.name)) {
            store_.change([&](Account& account) {
                account.unsent.erase(log.name);
                if (!isTaken) {
                    account.refusals[log.name] = answer.body;
                }
            });
        }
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
    const auto latestDaily = std::find_if_not(round_->judged.rbegin(), round_->judged.rend(), isOfSet);
    if (latestDaily != round_->judged.rend()) {
        names.erase(names.begin(), names.lower_bound(staleBefore(dateOfLog(*latestDaily).value())));
    }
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
    const bool isDone = trouble_.isEmpty() && waiting() == 0;
    isConfirmed_ = isDone && !isBehind_;
    if (isDone) {
        retry_.afterSuccess();
        isBehind_ ? retry_.start(0) : retry_.stop();
    } else {
        retry_.afterFailure(retryAfter);
    }
    emit changed();
    if (round.hasDelivered) {
        emit delivered();
    }
}

} // namespace orime::client
