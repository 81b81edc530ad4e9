#pragma once

#include <map>
#include <string>
#include <vector>

#include "sync/client/answer.h"
#include "sync/protocol/requests.h"

namespace orime::client {

/// A won daily as one player sends it.
struct NamedLog {
    explicit NamedLog(protocol::LogRequest log);

    std::pair<Date, Mode> daily() const { return {request.date, request.mode}; }
    int hints() const;

    protocol::LogRequest request;
    QString name; ///< differs for different logs, and sorts by date and then by hints
};

/// Of a log's name. Throws InputError.
Date dateOfLog(const QString& name);

/// The logs that wait and the refusals not yet dismissed, a file each. They are in memory too, so that a full
/// disk does not stop them.
class LogFolder {
public:
    /// Whoever a log was written for, it becomes this player's.
    LogFolder(QString folder, const std::string& player);

    /// Removes the files, and nothing else that lies there.
    static void erase(const QString& folder);

    const std::map<QString, NamedLog>& waiting() const { return waiting_; }
    void add(const NamedLog& log);
    void remove(const QString& name);

    const std::map<QString, Answer>& refusals() const { return refusals_; }
    void addRefusal(const QString& name, const Answer& answer);
    void removeRefusals();

private:
    void read(const QString& path, const std::string& player);
    QString pathOf(const QString& name, const char* ending) const;

    QString folder_;
    std::map<QString, NamedLog> waiting_;
    std::map<QString, Answer> refusals_;
};

} // namespace orime::client
