#pragma once

#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "sync/client/link.h"
#include "sync/client/retry.h"

namespace orime::client {

struct RefusedLog {
    std::optional<Date> date; ///< of the daily; nothing for a puzzle of a set
    QString reason;
};

/// The logs that a server should hold. Their `player` is not used.
struct Logs {
    std::vector<protocol::LogRequest> dailies;   ///< each daily's first win first
    std::vector<protocol::SetLogRequest> inSets; ///< one for each puzzle that was tried
};

using OnLogs = std::function<void(Logs)>;

/// Reads the logs, and gives them to `done` unless the context is gone by then.
using History = std::function<void(QObject* context, const OnLogs& done)>;

/// Brings the server up to date with the player's dailies and sets. It works in rounds: read the history, ask
/// what the server offers, check the credential, send what the server lacks, and take a new credential.
///
/// That credential is the receipt. The server stored it after the logs, so while it is valid they are there
/// too, and a server that has gone back to a backup refuses it. One request thus checks them all.
class Outbox : public QObject {
    Q_OBJECT

public:
    /// A first round begins soon. The history must outlive it, and may be empty.
    Outbox(AccountStore& store, Link& link, const History& history);

    /// A new win. It is stored until the server has taken or refused it.
    void add(Date date, Mode mode, const Moves& log);

    /// The history has changed, so a round must begin within that time.
    void catchUp(std::chrono::milliseconds within);

    /// Begins a round now, rather than when the backoff ends.
    void hurry();

    /// The puzzles whose results the server has not confirmed, of the modes that it has.
    int waiting() const { return countLacking(true); }

    /// The dailies that are kept until the server has their mode.
    int held() const { return countLacking(false); }

    /// A round is under way.
    bool isBusy() const { return round_.has_value(); }

    /// The server has confirmed, since the game started, that nothing is waiting.
    bool isConfirmed() const { return isConfirmed_; }

    /// Why the last round did not end with that; empty if it did.
    const QString& trouble() const { return trouble_; }

    /// The oldest first. They are kept until dismissed.
    std::vector<RefusedLog> refused() const;
    void dismissRefused();

signals:
    void changed();

    /// Sending has come to rest, and the server has taken something.
    void delivered();

private:
    struct Round {
        std::set<QString> tried;
        std::set<QString> judged; ///< taken or refused, and in no receipt yet
        QString trouble;
        bool hasDelivered = false;
    };

    std::vector<NamedLog> lacking() const;
    bool isOffered(const NamedLog& log) const { return !log.mode || link_.offers(*log.mode); }
    int countLacking(bool ofOfferedModes) const;
    std::optional<NamedLog> nextToSend() const;
    void adoptHistory(Logs logs);
    void checkServer();
    void sendNext();
    void settle(const NamedLog& log, const Answer& answer);
    void takeReceipt();
    void loseReceipt();
    void fail(const Answer& answer);
    void endRound(std::chrono::seconds retryAfter);

    AccountStore& store_;
    Link& link_;
    const History& history_;
    std::vector<NamedLog> recent_; ///< the history, as last read
    std::optional<Round> round_;
    QString lastFailed_; ///< a log's puzzle
    QString trouble_;
    bool isBehind_ = false; ///< the history has changed since a round began to read it
    bool isConfirmed_ = false;
    Retry retry_{std::chrono::minutes(5)};
};

} // namespace orime::client
