#include "sync/client/rankings.h"

#include <QDir>

#include "sync/client/files.h"

namespace orime::client {
namespace {

constexpr int kCopiesKept = 24;

} // namespace

std::optional<RankingCopy> Rankings::lastCopy(const std::string& path) const {
    try {
        return RankingCopy{protocol::Ranking::parse(load(fileOf(path)).value_or("").toStdString()),
                           QFileInfo(fileOf(path)).lastModified()};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void Rankings::fetch(const std::string& path, QObject* context, const Done& done) {
    ask(path, true, context, done);
}

void Rankings::ask(const std::string& path, bool mayRenew, QObject* context, const Done& done) {
    link_.send(path, {}, context, [=, this](const Answer& answer) {
        const auto ranking = answer.read<protocol::Ranking>();
        if (!ranking) {
            done(lastCopy(path), answer.reason());
        } else if (!ranking->signedIn && mayRenew) {
            // Rankings are public, so a lost credential shows only as a missing row of one's own. So does a
            // cache.
            link_.checkCredential(context, [=, this](bool /*isGood*/, const Answer& /*check*/) {
                ask(path, false, context, done);
            });
        } else {
            keep(path, answer.body);
            done(RankingCopy{*ranking, QDateTime::currentDateTime()}, {});
        }
    });
}

void Rankings::keep(const std::string& path, const std::string& body) const {
    savePrivately(fileOf(path), QByteArray::fromStdString(body));
    for (const QFileInfo& old : QDir(folder_).entryInfoList(QDir::Files, QDir::Time).mid(kCopiesKept)) {
        QFile::remove(old.filePath());
    }
}

QString Rankings::fileOf(const std::string& path) const {
    return folder_ + '/' + nameFor(QByteArray::fromStdString(path)) + ".json";
}

} // namespace orime::client
