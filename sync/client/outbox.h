#pragma once

#include <map>
#include <string>
#include <vector>

#include "game/move.h"
#include "generator/calendar.h"
#include "sync/client/link.h"
#include "sync/client/retry.h"

namespace orime::client {

struct RefusedLog {
    Date date;
    QString reason;
};

/// Won dailies on their way to the server, a file each. One stays until the server has taken or refused it.
class Outbox : public QObject {
    Q_OBJECT

public:
    /// Begins to send whatever the folder holds.
    Outbox(QString folder, Link& link);

    void add(Date date, Mode mode, const Moves& log);

    /// Tries now, rather than when the backoff ends.
    void hurry();

    /// Forgets every log, and every refusal.
    void clear();

    int waiting() const { return static_cast<int>(waiting_.size()); }

    /// Why the last try left something waiting; empty if it did not.
    const QString& trouble() const { return trouble_; }

    /// The oldest first. They are kept until dismissed.
    std::vector<RefusedLog> refused() const;
    void dismissRefused();

signals:
    void changed();

    /// Sending has come to rest, and the server has taken something.
    void delivered();

private:
    void sendAfter(const QString& name);
    void settle(const QString& name, const Answer& answer);
    void endRound(std::chrono::seconds retryAfter);
    QString pathOf(const QString& name, const char* ending) const;

    QString folder_;
    Link& link_;
    std::map<QString, std::string> waiting_; ///< bodies by name, so that a full disk does not stop them
    std::map<QString, Answer> refused_;
    QString trouble_;
    bool isSending_ = false;
    bool hasDelivered_ = false;
    Retry retry_{std::chrono::minutes(5)};
};

} // namespace orime::client
