#pragma once

#include <utility>

#include <QString>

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

} // namespace orime::client
