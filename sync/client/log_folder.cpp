#include "sync/client/log_folder.h"

#include <algorithm>
#include <utility>

#include <QDir>

#include "geometry/input_error.h"
#include "sync/client/files.h"

namespace orime::client {
namespace {

// A file holds a body of the protocol's version 1: the request, or the problem that refused it.
constexpr const char* kWaiting = "log-v1";
constexpr const char* kRefused = "refused-v1";

} // namespace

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

LogFolder::LogFolder(QString folder, const std::string& player) : folder_(std::move(folder)) {
    for (const QFileInfo& file : QDir(folder_).entryInfoList(QDir::Files)) {
        try {
            read(file.filePath(), player);
        } catch (const InputError&) {
            // It may be of a mode that a newer version knows. If it is damaged, the history has its log.
        }
    }
}

void LogFolder::erase(const QString& folder) {
    removeFiles(folder, {QString("*.") + kWaiting, QString("*.") + kRefused});
}

void LogFolder::add(const NamedLog& log) {
    waiting_.emplace(log.name, log);
    savePrivately(pathOf(log.name, kWaiting), QByteArray::fromStdString(log.request.encode()));
}

void LogFolder::remove(const QString& name) {
    QFile::remove(pathOf(name, kWaiting));
    waiting_.erase(name);
}

void LogFolder::addRefusal(const QString& name, const Answer& answer) {
    refusals_[name] = answer;
    savePrivately(pathOf(name, kRefused), QByteArray::fromStdString(answer.body));
}

void LogFolder::removeRefusals() {
    for (const auto& refusal : std::exchange(refusals_, {})) {
        QFile::remove(pathOf(refusal.first, kRefused));
    }
}

void LogFolder::read(const QString& path, const std::string& player) {
    const QString name = QFileInfo(path).baseName();
    const std::string body = load(path).value_or("").toStdString();
    if (path == pathOf(name, kWaiting)) {
        protocol::LogRequest request = protocol::LogRequest::parse(body);
        request.player = player;
        const NamedLog log(std::move(request));
        if (log.name == name) {
            waiting_.emplace(name, log);
        } else {
            add(log);
            QFile::remove(path);
        }
    } else if (path == pathOf(name, kRefused)) {
        dateOfLog(name); // which throws if the file is none of ours
        const Answer refusal{statusOf(protocol::Code::Malformed), body};
        // Version 1.0 also took a proxy's error page for a refusal.
        if (refusal.isFinalRefusal()) {
            refusals_[name] = refusal;
        } else {
            QFile::remove(path);
        }
    }
}

QString LogFolder::pathOf(const QString& name, const char* ending) const {
    return QDir(folder_).filePath(name + '.' + ending);
}

} // namespace orime::client
