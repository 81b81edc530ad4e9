#include "sync/client/named_log.h"

#include <algorithm>

#include "sync/client/cache_files.h"

namespace orime::client {

NamedLog::NamedLog(protocol::LogRequest log) : request(std::move(log)) {
    request.moves = protocol::withinLimit(request.moves);
    name = QString("%1-%2-%3")
               .arg(QString::fromStdString(toString(request.date)))
               .arg(hints(), 4, 10, QChar('0'))
               .arg(nameFor(QByteArray::fromStdString(request.encode())));
}

int NamedLog::hints() const {
    return static_cast<int>(std::ranges::count(request.moves, Move::hint()));
}

Date dateOfLog(const QString& name) {
    return parseDate(name.section('-', 0, 2).toStdString());
}

} // namespace orime::client
