// The part of Profile that backs up and restores.

#include <utility>

#include <QPointer>
#include <QTimer>

#include "app/player/progress/profile.h"
#include "app/player/storage/carried_files.h"
#include "app/player/storage/store.h"
#include "app/player/when_finished.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

constexpr std::chrono::seconds kBackupDelay{20};

QStringList notesOrThrow(const Transfer& transfer) {
    if (!transfer.fault.isEmpty()) {
        throw InputError(transfer.fault.toStdString());
    }
    return transfer.notes;
}

} // namespace

QFuture<bool> Profile::recoverSyncFile(const QString& nameInSync) {
    return store_->run<bool>([name = QString(kSyncFolder) + '/' + nameInSync](ProfileFolder& folder) {
        return folder.recoverFile(name);
    });
}

void Profile::backUpAutomatically() {
    store_->backUpAutomatically(*summary_, clock_.today());
}

void Profile::startBackup(const QString& path, QObject* context, const TransferDone& done) {
    whenFinished(backingUp(path), context, done);
}

void Profile::startRestore(const QString& path, Restoring how, QObject* context, const TransferDone& done) {
    whenFinished(restoring(path, how), this,
                 [this, asker = QPointer(context), done](const Transfer& transfer) {
                     const auto tell = [asker, done, transfer] {
                         if (asker) {
                             done(transfer);
                         }
                     };
                     if (transfer.fault.isEmpty()) {
                         takeUpRestored(tell);
                     } else {
                         tell();
                     }
                 });
}

QStringList Profile::backUpTo(const QString& path) {
    return notesOrThrow(backingUp(path).result());
}

QStringList Profile::restoreFrom(const QString& path, Restoring how) {
    QStringList notes = notesOrThrow(restoring(path, how).result());
    adoptRestored(readSummary().result());
    return notes;
}

void Profile::backUpSoon() {
    if (!std::exchange(backupIsPlanned_, true)) {
        QTimer::singleShot(kBackupDelay, this, [this] {
            backupIsPlanned_ = false;
            backUpAutomatically();
        });
    }
}

QFuture<Transfer> Profile::backingUp(const QString& path) {
    return store_->transfer(
        *summary_, [path](ProfileFolder& folder) { return folder.backUpTo(path); },
        [path](const QString& cause) {
            return tr("The profile cannot be backed up to %1: %2.")
                .arg(QDir::toNativeSeparators(path), cause);
        });
}

QFuture<Transfer> Profile::restoring(const QString& path, Restoring how) {
    return store_->transfer(
        *summary_, [path, how](ProfileFolder& folder) { return folder.restoreFrom(path, how); },
        [path](const QString& cause) {
            return tr("%1 cannot be restored: %2.").arg(QDir::toNativeSeparators(path), cause);
        });
}

QFuture<std::optional<Summary>> Profile::readSummary() const {
    return store_->read<std::optional<Summary>>(&Reader::summary);
}

void Profile::takeUpRestored(const std::function<void()>& then) {
    whenFinished(readSummary(), this,
                 [this, then, writes = store_->writesMade()](std::optional<Summary> summary) {
                     // A change that was made while it was being read is on the disk, and not in what was
                     // read.
                     if (store_->writesMade() != writes) {
                         takeUpRestored(then);
                         return;
                     }
                     adoptRestored(std::move(summary));
                     then();
                 });
}

void Profile::adoptRestored(std::optional<Summary> summary) {
    if (summary) {
        *summary_ = std::move(*summary);
    }
    wasRated_.clear();
    emit restored();
    emit progressChanged();
}

} // namespace orime
