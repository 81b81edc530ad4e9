#pragma once

#include <memory>

#include <QObject>

#include "app/player/library/puzzle_library.h"
#include "app/player/profile/attempts.h"
#include "app/player/profile/backups.h"
#include "app/player/profile/practice.h"
#include "app/player/profile/settings.h"
#include "app/player/profile/wins.h"

namespace orime {
namespace client {
class AccountStore;
}

/// All that is kept of one player, in one file; see docs/contributors/storage.md.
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

    Attempts& attempts() { return attempts_; }
    const Attempts& attempts() const { return attempts_; }
    Wins& wins() { return wins_; }
    const Wins& wins() const { return wins_; }
    Practice& practice() { return practice_; }
    const Practice& practice() const { return practice_; }
    Settings& settings() { return settings_; }
    const Settings& settings() const { return settings_; }
    PuzzleLibrary& library() { return library_; }
    Backups& backups() { return backups_; }
    client::AccountStore& account() { return *account_; }

    Date today() const { return clock_.today(); }

    /// It has been read, and nothing has been played yet.
    bool isNew() const;

    /// False while the disk refuses writes, or holds a newer version's profile.
    bool isSaving() const;

    /// Waits for the disk. True if every change so far is on it.
    bool flush();

signals:
    /// A move or a win was recorded, or the profile reloaded.
    void progressChanged();

    /// Everything has been read afresh: after a restore, or once a profile that was locked could be read.
    void reloaded();

    /// Something that the player should be told, as plain text. It comes from the event loop.
    void noticed(const QString& notice);

private:
    const Clock& clock_;
    std::unique_ptr<Store> store_;
    Settings settings_{*store_};
    Wins wins_{*store_, clock_};
    Practice practice_{*store_, clock_};
    Attempts attempts_{*store_, practice_, clock_};
    PuzzleLibrary library_{*store_};
    Backups backups_{*store_, clock_};
    std::unique_ptr<client::AccountStore> account_;
};

} // namespace orime
