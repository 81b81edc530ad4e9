#include "app/player/storage/store.h"

#include <utility>

#include "app/player/async/when_finished.h"

namespace orime {

Store::Store(const QString& folder) : writer_(new Writer(folder)) {
    // A notice is put into words here, since the profile opens before its language is known.
    connect(writer_, &Writer::noticed, this, [this](const Notice& notice) { emit noticed(notice()); });
    connect(writer_, &Writer::wentBack, this, &Store::rewriteIfLost);
    writer_->moveToThread(&thread_);
    connect(&thread_, &QThread::finished, writer_, &QObject::deleteLater);
    thread_.setObjectName("profile");
    thread_.start();

    if (auto summary = read<std::optional<Summary>>(&Reader::summary).takeResult()) {
        adopt(std::move(*summary));
    } else {
        reload([] {});
    }
}

Store::~Store() {
    post([this] {
        writer_->rewriteIfLost(memory_);
        thread_.quit();
    });
    thread_.wait();
}

void Store::write(Write write) {
    ++writesMade_;
    post([this, write = std::move(write)] { writer_->add(write); });
}

void Store::writeAndBackUp(Write write) {
    this->write(std::move(write));
    emit backupDue();
}

void Store::setAside(Write write) {
    this->write(std::move(write));
    post([this] { writer_->tellOfBadRows(1); });
}

bool Store::flush() {
    return run<bool>([this](Writer& writer) { return writer.rewriteIfLost(memory_); }).result();
}

QFuture<Transfer> Store::transfer(const Writer::Job& job) {
    // Shared, since the task is copied on its way to the thread.
    const auto memory = std::make_shared<const Summary>(memory_);
    return run<Transfer>([memory, job](Writer& writer) { return writer.carryOut(*memory, job); });
}

void Store::reload(const std::function<void()>& then) {
    whenFinished(read<std::optional<Summary>>(&Reader::summary), this,
                 [this, then, writes = writesMade_](std::optional<Summary> summary) {
                     if (!summary) {
                         QTimer::singleShot(Writer::kRetryAfter, this, [this, then] { reload(then); });
                     } else if (writesMade_ != writes) {
                         reload(then); // what was written meanwhile is not in what was read
                     } else {
                         adopt(std::move(*summary));
                         emit reloaded();
                         emit progressChanged();
                         then();
                     }
                 });
}

void Store::post(std::function<void()> task) {
    QMetaObject::invokeMethod(writer_, std::move(task), Qt::QueuedConnection);
}

void Store::adopt(Summary summary) {
    memory_ = std::move(summary);
    isRead_ = true;
    post([this] { writer_->trustMemory(); });
}

void Store::rewriteIfLost() {
    post([this, memory = memory_] { writer_->rewriteIfLost(memory); });
}

} // namespace orime
