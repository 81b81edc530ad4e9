#include "sync/client/named_log.h"

#include <algorithm>

#include "sync/client/cache_files.h"
#include "sync/protocol/constants.h"

namespace orime::client {
namespace {

constexpr QStringView kSetLogPrefix = u"set-";

} // namespace

NamedLog::NamedLog(protocol::LogRequest log) : path(protocol::kLogsPath), mode(log.mode) {
    log.moves = protocol::withinLimit(log.moves);
    body = log.encode();
    hints = static_cast<int>(std::ranges::count(log.moves, Move::hint()));
    const QString date = QString::fromStdString(toString(log.date));
    puzzle = QString("%1-%2").arg(date).arg(static_cast<int>(log.mode));
    name = QString("%1-%2-%3")
               .arg(date)
               .arg(hints, 4, 10, QChar('0'))
               .arg(nameFor(QByteArray::fromStdString(body)));
}

NamedLog::NamedLog(protocol::SetLogRequest log) : path(protocol::kSetLogPath) {
    log.moves = protocol::withinLimit(log.moves);
    body = log.encode();
    puzzle = QString("%1%2-%3").arg(kSetLogPrefix, QString::fromStdString(log.set)).arg(log.puzzle);
    name = kSetLogPrefix.toString() + nameFor(QByteArray::fromStdString(body));
}

std::optional<Date> dateOfLog(const QString& name) {
    return isOfSet(name) ? std::nullopt : std::optional(parseDate(name.section('-', 0, 2).toStdString()));
}

bool isOfSet(const QString& name) {
    return name.startsWith(kSetLogPrefix);
}

} // namespace orime::client
