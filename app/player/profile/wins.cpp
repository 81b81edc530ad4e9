#include "app/player/profile/wins.h"

#include "app/player/records/daily.h"
#include "app/player/storage/store.h"
#include "app/player/storage/writing.h"

namespace orime {

int Wins::bestStars(const std::string& key) const {
    return valueIn(store_.memory().stars, key);
}

std::optional<BestWin> Wins::bestWin(const std::string& key) const {
    return store_.memory().bestWin(key);
}

std::optional<int> Wins::highestParWon(Mode mode) const {
    return store_.memory().highestParWon(mode);
}

DailyResult Wins::dailyResult(Date date, Mode mode) const {
    return valueIn(dailyResults(), {date, mode});
}

const DailyResults& Wins::dailyResults() const {
    return store_.memory().dailies;
}

int Wins::streak() const {
    return streakOn(clock_.today(), dailyResults());
}

QFuture<Statistics> Wins::statistics() const {
    return store_.read<Statistics>(&Reader::statistics);
}

QFuture<std::vector<DailyLog>> Wins::logsToSend(Date since) const {
    return store_.read<std::vector<DailyLog>>([since](Reader& reader) { return reader.logsToSend(since); });
}

const std::set<std::string>& Wins::unproven() const {
    return store_.memory().unproven;
}

void Wins::setUnproven(const std::string& code, bool isUnproven) {
    if (isUnproven) {
        store_.memory().unproven.insert(code);
    } else {
        store_.memory().unproven.erase(code);
    }
    store_.write([code, isUnproven](Database& database) { writeUnproven(database, code, isUnproven); });
}

void Wins::correctPar(const Goal& goal, int provenPar) {
    const std::string key = keyOf(goal);
    if (store_.memory().lowerPar(key, provenPar)) {
        store_.write([key, provenPar](Database& database) { writeLowerPar(database, key, provenPar); });
        emit store_.progressChanged();
    }
}

} // namespace orime
