#pragma once

#include <QCoreApplication>
#include <QDir>

#include "app/player/storage/carried_files.h"

namespace orime {

/// Changes many files so that it can be taken back, even by a later process. Everything throws StorageError.
///
/// A journal first lists what will change. Each old file is then renamed within its own folder, and the new
/// one is written. So going back needs no room on the disk, and a folder that is a link is no special case.
/// The caller holds the database's write lock, which keeps other processes off, and which a kill releases.
class FileSwap {
    Q_DECLARE_TR_FUNCTIONS(FileSwap)

public:
    explicit FileSwap(const QDir& profile) : profile_(profile) {}

    /// Whether it succeeds or not, settle() must follow.
    void begin(const QString& id, const Files& before, const Files& after) const;

    bool isUnsettled() const;

    /// Drops the old files of the swap with this id, or puts back those of any other. It may be cut short and
    /// done again.
    void settle(const QString& committedId) const;

private:
    struct Journal;

    Journal plan(const QString& id, const Files& before, const Files& after) const;
    void takeBack(const Journal& journal) const;
    QString journalFile() const { return profile_.filePath("restore.journal"); }

    QDir profile_;
};

} // namespace orime
