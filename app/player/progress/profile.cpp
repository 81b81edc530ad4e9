#include "app/player/progress/profile.h"

#include <algorithm>
#include <utility>

#include <QStandardPaths>
#include <QTimer>

#include "app/player/progress/daily.h"
#include "app/player/storage/backup.h"
#include "app/player/storage/store.h"
#include "app/player/storage/writing.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

constexpr std::chrono::seconds kBackupDelay{20};

template <typename Map>
typename Map::mapped_type valueIn(const Map& map, const typename Map::key_type& key,
                                  const typename Map::mapped_type& fallback = {}) {
    const auto found = map.find(key);
    return found == map.end() ? fallback : found->second;
}

QString causeOf(const StorageError& error) {
    return error.kind() == StorageError::Kind::Newer ? Profile::tr("it needs a newer version of Orime")
                                                     : error.cause();
}

} // namespace

QString Profile::standardFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

Profile::Profile(const QString& folder, const Clock& clock)
    : folder_(folder), clock_(clock), store_(std::make_unique<Store>(folder)) {
    Store::Opening opening = store_->open();
    summary_ = std::make_unique<Summary>(std::move(opening.summary));
    openingNotices_ = opening.notices;
    saving_ = opening.saving;

    connect(store_.get(), &Store::noticed, this, &Profile::noticed);
    connect(store_.get(), &Store::savingChanged, this, [this](bool saving) { saving_ = saving; });
    connect(store_.get(), &Store::recovered, this, [this] {
        store_->write([summary = *summary_](Database& database) { writeSummary(database, summary); });
    });
    if (!isNew()) {
        backUpSoon();
    }
}

Profile::~Profile() = default;

bool Profile::flush() {
    try {
        store_->wait([](ProfileFolder&) {});
        return true;
    } catch (const StorageError&) {
        return false;
    }
}

bool Profile::isNew() const {
    return summary_->stars.empty() && summary_->dailies.empty() && summary_->recentPractice.empty() &&
           std::ranges::all_of(summary_->open, [](const auto& open) { return open.second.moves.empty(); });
}

int Profile::bestStars(const std::string& key) const {
    return valueIn(summary_->stars, key);
}

DailyResult Profile::dailyResult(Date date, Mode mode) const {
    return valueIn(summary_->dailies, {date, mode});
}

const DailyResults& Profile::dailyResults() const {
    return summary_->dailies;
}

int Profile::streak() const {
    return streakOn(clock_.today(), summary_->dailies);
}

std::vector<Result> Profile::recentPractice(Mode mode) const {
    std::vector<Result> results;
    for (const Win& win : valueIn(summary_->recentPractice, mode)) {
        results.push_back(win.result);
    }
    return results;
}

QFuture<std::set<std::string>> Profile::practised(Mode mode) const {
    return store_->read<std::set<std::string>>([mode](Reader& reader) { return reader.practised(mode); });
}

QFuture<Statistics> Profile::statistics() const {
    return store_->read<Statistics>(&Reader::statistics);
}

QFuture<std::vector<DailyLog>> Profile::countedLogs(Date since) const {
    return store_->read<std::vector<DailyLog>>([since](Reader& reader) { return reader.countedLogs(since); });
}

QFuture<std::vector<DailyLog>> Profile::logsToSend(Date since) const {
    return store_->read<std::vector<DailyLog>>([since](Reader& reader) { return reader.logsToSend(since); });
}

QVariant Profile::setting(const QString& name, const QVariant& fallback) const {
    return valueIn(summary_->settings, name, fallback);
}

void Profile::setSetting(const QString& name, const QVariant& value) {
    if (std::exchange(summary_->settings[name], value) != value) {
        store_->write([name, value](Database& database) { writeSetting(database, name, value); });
    }
}

QString Profile::syncFolder() const {
    return QDir(folder_).absoluteFilePath(kSyncFolder);
}

QString Profile::puzzlesFolder() const {
    return QDir(folder_).absoluteFilePath(kPuzzlesFolder);
}

QFuture<bool> Profile::recoverSyncFile(const QString& nameInSync) {
    return store_->run<bool>([name = QString(kSyncFolder) + '/' + nameInSync](ProfileFolder& folder) {
        return folder.recoverFile(name);
    });
}

void Profile::backUpAutomatically() {
    store_->runUnchecked(
        [today = clock_.today()](ProfileFolder& folder) { folder.backUpAutomatically(today); });
}

void Profile::backUpTo(const QString& path) {
    try {
        store_->wait([&](ProfileFolder& folder) { folder.backUpTo(path); });
    } catch (const StorageError& error) {
        throw InputError(tr("The profile cannot be backed up to %1: %2.")
                             .arg(QDir::toNativeSeparators(path), causeOf(error))
                             .toStdString());
    }
}

void Profile::restoreFrom(const QString& path) {
    try {
        store_->wait([&](ProfileFolder& folder) { folder.restoreFrom(path); });
    } catch (const StorageError& error) {
        throw InputError(tr("%1 cannot be restored: %2.")
                             .arg(QDir::toNativeSeparators(path), causeOf(error))
                             .toStdString());
    }
    *summary_ = store_->read<Summary>(&Reader::summary).result();
    emit restored();
    emit progressChanged();
}

void Profile::backUpSoon() {
    if (!std::exchange(backupIsPlanned_, true)) {
        QTimer::singleShot(kBackupDelay, this, [this] {
            backupIsPlanned_ = false;
            backUpAutomatically();
        });
    }
}

} // namespace orime
