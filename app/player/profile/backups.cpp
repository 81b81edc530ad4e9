#include "app/player/profile/backups.h"

#include <utility>

#include <QPointer>

#include "app/player/async/when_finished.h"
#include "app/player/storage/backup.h"
#include "app/player/storage/store.h"
#include "generator/formats/safe_name.h"

namespace orime {
namespace {

constexpr std::chrono::seconds kBackupDelay{20};

/// Throws StorageError.
BackupOwner ownerOf(const QString& path, const client::Account& present) {
    Backup backup(path);
    backup.check();
    Reader reader(backup.database());
    const client::Account theirs = reader.account();
    return {
        .name = reader.playerName(),
        .alias = QString::fromStdString(theirs.membership ? safeName(theirs.membership->session.alias) : ""),
        .server = theirs.keys.empty() ? QString() : theirs.keys.front().origin,
        .hasOtherIdentity = present.lacksIdentityOf(theirs)};
}

} // namespace

Backups::Backups(Store& store, const Clock& clock) : store_(store), clock_(clock) {
    nextAutomatic_.setSingleShot(true);
    connect(&nextAutomatic_, &QTimer::timeout, this, &Backups::makeAutomatic);
    connect(&store, &Store::backupDue, this, &Backups::planAutomatic);
    connect(&store, &Store::reloaded, this, &Backups::planAutomatic);
    if (store.memory().isWorthBackingUp()) {
        planAutomatic();
    }
}

void Backups::makeAutomatic() {
    const auto job = [day = clock_.today()](Writer& writer) {
        writer.folder().backUpAutomatically(day);
        return QStringList();
    };
    whenFinished(store_.transfer(job), this, [this](const Transfer& made) {
        // Each cause is told once. While nothing is saved, the player has been told of worse.
        if (store_.isSaving() && std::exchange(toldOfAutomatic_, made.fault) != made.fault &&
            !made.fault.isEmpty()) {
            emit store_.noticed(tr("Today’s automatic backup could not be made: %1.").arg(made.fault));
        }
    });
}

void Backups::backUp(const QString& path, QObject* context, const Done& done) {
    const auto job = [path](Writer& writer) {
        writer.folder().backUpTo(path);
        return QStringList();
    };
    whenFinished(store_.transfer(job), context, [path, done](Transfer made) {
        if (!made.fault.isEmpty()) {
            made.fault = tr("The profile cannot be backed up to %1: %2.")
                             .arg(QDir::toNativeSeparators(path), made.fault);
        }
        done(made);
    });
}

void Backups::inspect(const QString& path, QObject* context,
                      const std::function<void(const BackupOwner&)>& done) {
    const auto job = [path, present = store_.memory().account](Writer&) {
        try {
            return ownerOf(path, present);
        } catch (const StorageError& error) {
            return BackupOwner{.fault = cannotRestore(path, error.cause())};
        }
    };
    whenFinished(store_.run<BackupOwner>(job), context, done);
}

void Backups::restore(const QString& path, Restoring how, Identity identity, QObject* context,
                      const Done& done) {
    const auto job = [=](Writer& writer) { return writer.restore(path, how, identity); };
    whenFinished(store_.transfer(job), this,
                 [this, path, done, asker = QPointer(context)](const Transfer& made) {
                     const auto tell = [asker, done](const Transfer& outcome) {
                         if (asker) {
                             done(outcome);
                         }
                     };
                     if (made.fault.isEmpty()) {
                         store_.reload([tell, made] { tell(made); });
                     } else {
                         tell({.fault = cannotRestore(path, made.fault)});
                     }
                 });
}

void Backups::planAutomatic() {
    if (!nextAutomatic_.isActive()) {
        nextAutomatic_.start(kBackupDelay);
    }
}

QString Backups::cannotRestore(const QString& path, const QString& cause) {
    return tr("%1 cannot be restored: %2.").arg(QDir::toNativeSeparators(path), cause);
}

} // namespace orime
