#pragma once

#include <QCoreApplication>

#include "app/player/progress/transfer.h"
#include "app/player/storage/carried_files.h"

namespace orime {

/// What the carried folders should hold after a restore. It touches no disk.
///
/// No key is dropped, and no file that the game did not make. Where two of those want one name, one of them
/// gets another.
class FilePlan {
    Q_DECLARE_TR_FUNCTIONS(FilePlan)

public:
    FilePlan(const Files& present, const Files& backup, Restoring how);

    const Files& files() const { return files_; }

    /// What was kept twice, for the player.
    QStringList notes() const;

private:
    void planSync(const Files& leading, const Files& other);
    void planPuzzles(const Files& present, const Files& backup, Restoring how);
    bool joinPacks(const QString& name, const QByteArray& theirs);
    void keepPackApart(const QByteArray& content);

    Files files_;
    bool hasRivalKeys_ = false;
    int packsKeptApart_ = 0;
};

} // namespace orime
