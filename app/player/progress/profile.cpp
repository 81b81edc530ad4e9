#include "app/player/progress/profile.h"

#include <algorithm>
#include <utility>

#include <QStandardPaths>

#include "app/player/progress/daily.h"
#include "app/player/storage/carried_files.h"
#include "app/player/storage/store.h"
#include "app/player/storage/writing.h"

namespace orime {
namespace {

template <typename Map>
typename Map::mapped_type valueIn(const Map& map, const typename Map::key_type& key,
                                  const typename Map::mapped_type& fallback = {}) {
    const auto found = map.find(key);
    return found == map.end() ? fallback : found->second;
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
    connect(store_.get(), &Store::recovered, this, [this] { store_->mend(*summary_); });
    if (!isNew()) {
        backUpSoon();
    }
}

Profile::~Profile() {
    store_->mend(std::move(*summary_));
}

QStringList Profile::openingNotices() const {
    QStringList notices;
    for (const Notice& notice : openingNotices_) {
        notices << notice();
    }
    return notices;
}

bool Profile::flush() {
    if (store_->flush()) {
        return true;
    }
    store_->mend(*summary_);
    return store_->flush();
}

bool Profile::isNew() const {
    return summary_->stars.empty() && summary_->dailies.empty() && summary_->recentPractice.empty() &&
           summary_->games.empty() &&
           std::ranges::none_of(summary_->open, [](const auto& open) { return open.second.hasWork(); });
}

int Profile::bestStars(const std::string& key) const {
    return valueIn(summary_->stars, key);
}

std::optional<BestWin> Profile::bestWin(const std::string& key) const {
    return summary_->bestWin(key);
}

std::optional<int> Profile::highestParWon(Mode mode) const {
    return summary_->highestParWon(mode);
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

QFuture<Statistics> Profile::statistics() const {
    return store_->read<Statistics>(&Reader::statistics);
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

} // namespace orime
