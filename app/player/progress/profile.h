#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <QFuture>
#include <QObject>
#include <QStringList>
#include <QVariant>

#include "app/player/clock.h"
#include "app/player/progress/notes.h"
#include "app/player/progress/play_request.h"
#include "app/player/progress/rating_change.h"
#include "app/player/progress/results.h"
#include "app/player/progress/transfer.h"
#include "game/attempt.h"
#include "game/rating.h"

namespace orime {

class Store;
struct OpenAttempt;
struct AttemptId;
struct Summary;

/// A player's progress and settings, kept in one folder; see docs/profile.md.
///
/// Changes show at once, and reach the disk in order on another thread. What a screen needs at once is in
/// memory; the long history comes as a future. Only the calls that say so wait for the disk.
class Profile : public QObject {
    Q_OBJECT

public:
    /// The platform's data folder for this application.
    static QString standardFolder();

    /// Opens, creates, migrates or recovers. It never fails: at worst it saves nothing, and says so.
    Profile(const QString& folder, const Clock& clock);

    /// Waits for the last writes.
    ~Profile() override;

    /// What the player should be told of the opening, as plain text in the language that is set by now. Later
    /// ones come by noticed().
    QStringList openingNotices() const;

    /// False while the disk refuses writes, or holds a newer version's profile.
    bool isSaving() const { return saving_; }

    /// Waits for the disk. True if every change so far is on it.
    bool flush();

    /// The open attempt at this puzzle, with its undo history; else a new one, with today's hints carried
    /// over. It comes back solved if a winning move was saved and finish() never followed.
    Attempt begin(const PlayRequest& request);

    /// Call after every move. For the winning one, finish() alone is enough.
    void save(const PlayRequest& request, const Attempt& attempt);

    /// Of the open attempt. They go with it at its win.
    Notes notesOf(const PlayRequest& request) const;

    /// Saves the attempt too, even if it has no move yet. Notes on a solved one are ignored.
    void saveNotes(const PlayRequest& request, const Attempt& attempt, const Notes& notes);

    /// Records a solved attempt, rates it if it counts, and closes it. `par` is the best known where it is
    /// not proven.
    Result finish(const PlayRequest& request, const Attempt& attempt, int par);

    /// Wins of a shared puzzle that were recorded against a higher, unproven par follow the proof, and so do
    /// its best stars.
    void correctPar(const PlayRequest& request, int provenPar);

    /// How many hints watching the solution would add: to this attempt, or to today's next if this is won.
    int priceOfWatching(const PlayRequest& request, const Attempt& attempt) const;

    /// Raises today's hints at this puzzle to two, and those of an open attempt, unless it has three stars.
    /// begin() again to see the new count; finish() uses it in any case.
    void noteSolutionWatched(const Goal& goal);

    /// The attempt with the latest move that is not yet won, for "continue".
    std::optional<PlayRequest> newestOpen();

    /// The same among the mode's practice.
    std::optional<PlayRequest> openPractice(Mode mode);

    /// Whether begin() would resume an attempt with moves or notes in it.
    bool isOpen(const PlayRequest& request) const;

    /// Nothing has been played yet.
    bool isNew() const;

    /// Of a level or a shared puzzle, by keyOf(goal); 0 if it was never won.
    int bestStars(const std::string& key) const;

    std::optional<BestWin> bestWin(const std::string& key) const;

    /// In any kind of play but ranked.
    std::optional<int> highestParWon(Mode mode) const;

    DailyResult dailyResult(Date date, Mode mode) const;
    const DailyResults& dailyResults() const;

    Date today() const { return clock_.today(); }

    /// As of today.
    int streak() const;

    /// The last few practice wins, the oldest first.
    std::vector<Result> recentPractice(Mode mode) const;

    /// The likenesses of the practice puzzles that were lately won or given up, the newest first.
    QFuture<std::vector<std::string>> practised(Mode mode) const;

    Rating practiceRating(Mode mode) const;

    /// The starting rating, then the one after each puzzle; of those, the last `most`. Empty before the first
    /// puzzle.
    QFuture<std::vector<RatingPoint>> ratingHistory(Mode mode,
                                                    int most = std::numeric_limits<int>::max()) const;

    /// What giveUp() would do. Nothing unless this is practice, and the puzzle's first attempt. begin() asks
    /// the disk about that, so this waits only if there has been no answer yet.
    std::optional<RatingChange> costOfGivingUp(const PlayRequest& request);

    /// Rates a practice puzzle as lost, if it counts. Its attempt stays open.
    void giveUp(const PlayRequest& request);

    /// Gives it up, and drops the mode's open practice attempt.
    void skip(const PlayRequest& request);

    QFuture<Statistics> statistics() const;

    /// For each daily from that date on, its first win that counted, and then its best if that is another.
    QFuture<std::vector<DailyLog>> logsToSend(Date since) const;

    /// A value is a number, a bool, a QString or a QByteArray; read it back by QVariant's conversions.
    QVariant setting(const QString& name, const QVariant& fallback = {}) const;
    void setSetting(const QString& name, const QVariant& value);

    /// Folders whose files travel with a backup. They may not exist yet.
    QString syncFolder() const;
    QString puzzlesFolder() const;

    /// Puts a missing file of syncFolder(), such as "keys/a.json", back from the newest automatic backup that
    /// has it whole. True if it did. A file that is there is never written over, so set a bad one aside
    /// first.
    QFuture<bool> recoverSyncFile(const QString& nameInSync);

    /// Makes today's automatic backup now, on the other thread. It follows a win or a start by itself.
    void backUpAutomatically();

    using TransferDone = std::function<void(const Transfer&)>;

    /// On the other thread. `done` runs on this one, unless `context` has gone. A fault leaves the path as it
    /// was.
    void startBackup(const QString& path, QObject* context, const TransferDone& done);

    /// Likewise. It is all or nothing, and keeps the present profile aside. restored() comes before `done`.
    void startRestore(const QString& path, Restoring how, QObject* context, const TransferDone& done);

    /// The same two for tests and fuzzers: they wait, give the notes, and throw a fault as InputError.
    QStringList backUpTo(const QString& path);
    QStringList restoreFrom(const QString& path, Restoring how = Restoring::Replace);

signals:
    /// A move or a win was recorded, or a backup restored.
    void progressChanged();

    /// A daily that counts was won.
    void dailyWon(const orime::DailyLog& log);

    /// Progress, settings and the two folders have been replaced by a backup, or merged with one.
    void restored();

    /// Something that the player should be told, as plain text.
    void noticed(const QString& notice);

private:
    OpenAttempt& update(const AttemptId& id, const PlayRequest& request, const Attempt& attempt);
    OpenAttempt& openAfresh(const AttemptId& id, const PlayRequest& request);
    std::optional<PlayRequest> newestOpenOf(const std::function<bool(const AttemptId&)>& isWanted);
    void dropEarlierDeals(const AttemptId& id);
    std::int64_t nextMoment();
    bool countsForRating(const PlayRequest& request);
    QFuture<bool> askIfRated(const AttemptId& id);
    void rate(const PlayRequest& request, int par, double outcome);
    int hintsToday(const std::string& key) const;
    void chargeHints(const std::string& key, int count);
    void setAside(const AttemptId& id, const std::string& cause);
    void backUpSoon();
    QFuture<Transfer> backingUp(const QString& path);
    QFuture<Transfer> restoring(const QString& path, Restoring how);
    QFuture<std::optional<Summary>> readSummary() const;
    void takeUpRestored(const std::function<void()>& then);
    void adoptRestored(std::optional<Summary> summary);

    QString folder_;
    const Clock& clock_;
    std::vector<std::function<QString()>> openingNotices_;
    bool saving_ = true;
    bool backupIsPlanned_ = false;
    std::map<std::string, QFuture<bool>> wasRated_; ///< the disk's answers, by the puzzle's key
    std::unique_ptr<Summary> summary_;
    std::unique_ptr<Store> store_;
};

} // namespace orime
