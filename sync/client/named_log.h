#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <QString>

#include "sync/protocol/requests.h"
#include "sync/protocol/set_requests.h"

namespace orime::client {

/// A log as one player sends it: of a won daily, or of a puzzle in a set.
struct NamedLog {
    explicit NamedLog(protocol::LogRequest log);
    explicit NamedLog(protocol::SetLogRequest log);

    std::string_view path;
    std::string body;
    std::optional<Mode> mode; ///< of a daily. A server that lists a set can play all of it
    int hints = 0;
    QString puzzle; ///< the same for all logs at one daily, or at one puzzle of a set
    QString name;   ///< differs for different logs. Those of dailies sort by date and then by hints
};

/// Of a log's name; nothing if it is of a set. Throws InputError if it is no log's.
std::optional<Date> dateOfLog(const QString& name);

bool isOfSet(const QString& name);

} // namespace orime::client
