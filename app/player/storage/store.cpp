#include "app/player/storage/store.h"

#include <future>
#include <utility>

#include "app/player/storage/schema.h"

namespace orime {
namespace {

constexpr std::chrono::seconds kRetryAfter{5};

} // namespace

Store::Store(const QString& folder)
    : context_(new QObject),
      nextCommit_(new QTimer(context_)),
      folder_(std::make_unique<ProfileFolder>(folder, [this](const QString& notice) {
          tell(notice);
          if (openingNotices_ == nullptr) {
              emit recovered();
          }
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
    post([this, write = std::move(write)] {
        pending_.push_back(write);
        // Behind the tasks that are queued, so that a burst of writes shares one commit.
        if (!fault_ || !nextCommit_->isActive()) {
            nextCommit_->start(0);
        }
    });
}

void Store::wait(const std::function<void(ProfileFolder&)>& task) {
    postAndWait([&] {
        commit();
        if (!pending_.empty()) {
            throw StorageError(*fault_);
        }
        task(*folder_);
    });
}

void Store::runUnchecked(std::function<void(ProfileFolder&)> task) {
    post([this, task = std::move(task)] {
        commit();
        try {
            task(*folder_);
        } catch (const StorageError& error) {
            qWarning("profile: %s", error.what());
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
                tell(badRowsNotice(reader.badRows()));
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

void Store::setFault(std::optional<StorageError> fault) {
    const bool changed = fault.has_value() != fault_.has_value();
    fault_ = std::move(fault);
    if (!changed) {
        return;
    }
    emit savingChanged(!fault_);
    if (!fault_) {
        tell(tr("Your progress is being saved again."));
    } else if (fault_->kind() == StorageError::Kind::Newer) {
        tell(
            tr("This profile comes from a newer version of Orime, and has been left untouched. You can play, "
               "but nothing is saved until you update."));
    } else {
        tell(tr("Your progress is not being saved (%1). The disk may be full or read-only. You can play on, "
                "and it will be saved once the disk takes it.")
                 .arg(fault_->cause()));
    }
}

void Store::tell(const QString& notice) {
    if (openingNotices_ != nullptr) {
        *openingNotices_ << notice;
    } else {
        emit noticed(notice);
    }
}

} // namespace orime
