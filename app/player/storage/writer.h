#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <vector>

#include <QObject>
#include <QTimer>

#include "app/player/storage/profile_folder.h"
#include "app/player/storage/reader.h"

namespace orime {

/// The disk's side of a Store, on its thread. Writes that the disk refuses are kept, and tried again until it
/// takes them.
///
/// Before the database has been read, and after a restore, the game's memory lacks things that the database
/// has. Writes that were made from such a memory are merged in like a backup, so that they overwrite nothing.
class Writer : public QObject {
    Q_OBJECT

public:
    /// Gives notes for the player, or throws StorageError.
    using Job = std::function<QStringList(Writer&)>;

    static constexpr std::chrono::seconds kRetryAfter{2};

    explicit Writer(const QString& folder);

    /// The one call for any thread.
    bool isSaving() const { return isSaving_; }

    ProfileFolder& folder() { return folder_; }

    void add(Write write);

    /// Commits first. If the database cannot be read, the question is not asked.
    void ask(const std::function<void(Reader&)>& question);

    /// From now on, writes come from a memory that has all that the database has.
    void trustMemory();

    /// Commits. If the database has gone back to a backup or is gone, it writes the memory into its
    /// successor. True if everything is then on the disk.
    bool rewriteIfLost(const Summary& memory);

    Transfer carryOut(const Summary& memory, const Job& job);

    /// A job for carryOut().
    QStringList restore(const QString& path, Restoring how, Identity identity);

    void tellOfBadRows(int count);

signals:
    void noticed(const orime::Notice& notice);

    /// The database went back to a backup, and lacks what has happened since: call rewriteIfLost().
    void wentBack();

private:
    void commit();
    void noteRecovery(const Notice& notice);
    void setFault(std::optional<StorageError> fault);

    ProfileFolder folder_;
    QTimer nextCommit_{this};
    std::vector<Write> pending_;
    std::optional<StorageError> fault_;
    std::atomic<bool> isSaving_ = true;
    bool trustsMemory_ = false;
    bool lacksMemory_ = false;
};

} // namespace orime
