#include "app/player/storage/store.h"

#include <future>
#include <utility>

#include "app/player/storage/schema.h"
#include "app/player/storage/writing.h"

namespace orime {
namespace {

constexpr std::chrono::seconds kRetryAfter{5};

} // namespace

Store::Store(const QString& folder)
    : context_(new QObject),
      nextCommit_(new QTimer(context_)),
      folder_(std::make_unique<ProfileFolder>(folder, [this](const Notice& notice) {
          if (openingNotices_ != nullptr) {
              tell(notice);
              return;
          }
          lacksMemory_ = true;
          emit noticed(notice() + ' ' +
                       tr("Your stars, dailies and open puzzles are being written into it again."));
          emit recovered();
      })) {
    nextCommit_->setSingleShot(true);
    connect(nextCommit_, &QTimer::timeout, context_, [this] { commit(); });
    context_->moveToThread(&thread_);
    connect(&thread_, &QThread::finished, context_, &QObject::deleteLater);
    thread_.setObjectName("profile");
    thread_.start();
}

Store::~Store() {
    post([this] {
        commit();
        nextCommit_->stop();
        folder_.reset();
        thread_.quit();
    });
    thread_.wait();
}

Store::Opening Store::open() {
    Opening opening;
    postAndWait([&] {
        openingNotices_ = &opening.notices;
        ask([&](Reader& reader) { opening.summary = reader.summary(); });
        opening.saving = !fault_;
        openingNotices_ = nullptr;
    });
    return opening;
}

void Store::write(Write write) {
    ++writesMade_;
    post([this, write = std::move(write)] {
        pending_.push_back(write);
        // Behind the tasks that are queued, so that a burst of writes shares one commit.
        if (!fault_ || !nextCommit_->isActive()) {
            nextCommit_->start(0);
        }
    });
}

bool Store::flush() {
    bool isOnDisk = false;
    postAndWait([&] {
        commit();
        isOnDisk = pending_.empty() && !lacksMemory_;
    });
    return isOnDisk;
}

void Store::mend(Summary memory) {
    post([this, memory = std::move(memory)] {
        // Either notices a file that is gone.
        if (pending_.empty()) {
            ask([](Reader&) {});
        } else {
            commit();
        }
        writeMemoryIfLost(memory);
    });
}

QFuture<Transfer> Store::transfer(Summary memory, const Job& job, const Explain& explain) {
    return run<Transfer>([this, memory = std::move(memory), job, explain](ProfileFolder&) {
        return carryOut(memory, job, explain);
    });
}

void Store::backUpAutomatically(Summary memory, Date day) {
    post([this, memory = std::move(memory), day] {
        const Transfer made = carryOut(
            memory, [day](ProfileFolder& folder) { return folder.backUpAutomatically(day); },
            [](const QString& cause) {
                return tr("Today’s automatic backup could not be made: %1.").arg(cause);
            });
        const QString notice = made.fault + made.notes.join(' ');
        // While nothing is saved, the player has been told of worse.
        if (!fault_ && std::exchange(toldOfBackup_, notice) != notice && !notice.isEmpty()) {
            emit noticed(notice);
        }
    });
}

QString Store::badRowsNotice(int count) {
    return tr(
        "%n saved record(s) could not be read and had to be set aside. The rest of your progress is safe.",
        nullptr, count);
}

void Store::post(std::function<void()> task) {
    QMetaObject::invokeMethod(context_, std::move(task), Qt::QueuedConnection);
}

void Store::postAndWait(const std::function<void()>& task) {
    const auto packaged = std::make_shared<std::packaged_task<void()>>(task);
    std::future<void> done = packaged->get_future();
    post([packaged] { (*packaged)(); });
    done.get();
}

void Store::ask(const std::function<void(Reader&)>& question) {
    commit();
    try {
        folder_->use([&](Database& database) {
            Reader reader(database);
            question(reader);
            if (reader.badRows() > 0) {
                tell([count = reader.badRows()] { return badRowsNotice(count); });
            }
        });
    } catch (const StorageError& error) {
        setFault(error);
    }
}

void Store::commit() {
    if (pending_.empty()) {
        return;
    }
    try {
        folder_->use([this](Database& database) {
            database.transact([&] {
                checkedVersion(database); // a newer version may have been started meanwhile
                for (const Write& write : pending_) {
                    write(database);
                }
            });
        });
        pending_.clear();
        setFault(std::nullopt);
    } catch (const StorageError& error) {
        setFault(error);
        nextCommit_->start(kRetryAfter);
    }
}

void Store::writeMemoryIfLost(const Summary& memory) {
    if (std::exchange(lacksMemory_, false)) {
        pending_.emplace_back([memory](Database& database) { writeSummary(database, memory); });
        commit();
    }
}

Transfer Store::carryOut(const Summary& memory, const Job& job, const Explain& explain) {
    try {
        commit();
        folder_->use(&Database::checkIntegrity);
        writeMemoryIfLost(memory);
        if (!pending_.empty()) {
            throw StorageError(*fault_);
        }
        return {.notes = job(*folder_)};
    } catch (const StorageError& error) {
        const bool isNewer = error.kind() == StorageError::Kind::Newer;
        return {.fault = explain(isNewer ? tr("it needs a newer version of Orime") : error.cause())};
    }
}

void Store::setFault(std::optional<StorageError> fault) {
    const bool changed = fault.has_value() != fault_.has_value();
    fault_ = std::move(fault);
    if (!changed) {
        return;
    }
    emit savingChanged(!fault_);
    tell([now = fault_] {
        if (!now) {
            return tr("Your progress is being saved again.");
        }
        if (now->kind() == StorageError::Kind::Newer) {
            return tr(
                "This profile comes from a newer version of Orime, and has been left untouched. You can "
                "play, "
                "but nothing is saved until you update.");
        }
        return tr("Your progress is not being saved (%1). The disk may be full or read-only. You can play "
                  "on, "
                  "and it will be saved once the disk takes it.")
            .arg(now->cause());
    });
}

void Store::tell(const Notice& notice) {
    if (openingNotices_ != nullptr) {
        openingNotices_->push_back(notice);
    } else {
        emit noticed(notice());
    }
}

} // namespace orime
