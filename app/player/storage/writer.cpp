#include "app/player/storage/writer.h"

#include <utility>

#include "app/player/storage/schema.h"
#include "app/player/storage/writing.h"

namespace orime {

Writer::Writer(const QString& folder)
    : folder_(folder, std::bind_front(&Writer::noticed, this), std::bind_front(&Writer::noteRecovery, this)) {
    nextCommit_.setSingleShot(true);
    connect(&nextCommit_, &QTimer::timeout, this, &Writer::commit);
}

void Writer::add(Write write) {
    pending_.push_back(std::move(write));
    // Behind the tasks that are queued, so that a burst of writes shares one commit.
    if (!fault_ || !nextCommit_.isActive()) {
        nextCommit_.start(0);
    }
}

void Writer::ask(const std::function<void(Reader&)>& question) {
    commit();
    // The answer would lack those writes, and the memory that is made of it would lose them.
    if (!trustsMemory_ && !pending_.empty()) {
        return;
    }
    try {
        folder_.use([&](Database& database) {
            Reader reader(database);
            question(reader);
            if (reader.hasLostIdentity()) {
                folder_.recoverIdentity();
                question(reader);
            }
            if (reader.badRows() > 0) {
                tellOfBadRows(reader.badRows());
            }
        });
        if (pending_.empty()) {
            setFault(std::nullopt);
        }
    } catch (const StorageError& error) {
        setFault(error);
    }
}

void Writer::trustMemory() {
    trustsMemory_ = true;
}

bool Writer::rewriteIfLost(const Summary& memory) {
    // Either notices a file that is gone.
    if (pending_.empty() && trustsMemory_) {
        ask([](Reader&) {});
    } else {
        commit();
    }
    if (std::exchange(lacksMemory_, false)) {
        pending_.emplace_back([memory](Database& database) { writeSummary(database, memory); });
        commit();
    }
    return pending_.empty();
}

Transfer Writer::carryOut(const Summary& memory, const Job& job) {
    try {
        commit();
        folder_.use(&Database::checkIntegrity);
        if (!rewriteIfLost(memory)) {
            throw StorageError(*fault_);
        }
        return {.notes = job(*this)};
    } catch (const StorageError& error) {
        return {.fault = error.cause()};
    }
}

QStringList Writer::restore(const QString& path, Restoring how, Identity identity) {
    QStringList notes = folder_.restoreFrom(path, how, identity);
    trustsMemory_ = false;
    return notes;
}

void Writer::tellOfBadRows(int count) {
    emit noticed([count] {
        return tr(
            "%n saved record(s) could not be read and had to be set aside. The rest of your progress is "
            "safe.",
            nullptr, count);
    });
}

void Writer::commit() {
    if (pending_.empty()) {
        return;
    }
    const Write all = [this](Database& database) {
        database.transact([&] {
            checkedVersion(database); // a newer version may have been started meanwhile
            for (const Write& write : pending_) {
                write(database);
            }
        });
    };
    try {
        if (trustsMemory_) {
            folder_.use(all);
        } else {
            folder_.mergeIn(all);
        }
        pending_.clear();
        setFault(std::nullopt);
    } catch (const StorageError& error) {
        setFault(error);
        nextCommit_.start(kRetryAfter);
    }
}

void Writer::noteRecovery(const Notice& notice) {
    if (!trustsMemory_) {
        emit noticed(notice);
        return;
    }
    lacksMemory_ = true;
    emit noticed([notice] {
        return notice() + ' ' +
               tr("Your stars, dailies, packs and open puzzles are being written into it again.");
    });
    emit wentBack();
}

void Writer::setFault(std::optional<StorageError> fault) {
    fault_ = std::move(fault);
    if (isSaving_.exchange(!fault_) == !fault_) {
        return;
    }
    emit noticed([now = fault_] {
        if (!now) {
            return tr("Your progress is being saved again.");
        }
        if (now->kind() == StorageError::Kind::Newer) {
            return tr(
                "This profile comes from a newer version of Orime, and has been left untouched. You can "
                "play, but nothing is saved until you update.");
        }
        return tr("Your progress is not being saved (%1). The disk may be full or read-only. You can play "
                  "on, and it will be saved once the disk takes it.")
            .arg(now->cause());
    });
}

} // namespace orime
