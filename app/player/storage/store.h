#pragma once

#include <functional>
#include <memory>

#include <QFuture>
#include <QPromise>
#include <QThread>

#include "app/player/storage/writer.h"

namespace orime {

/// A profile's records, for the window's thread. What a screen needs at once is in memory(). Whoever changes
/// that also calls write(), and a thread of its own takes the changes to the disk in order.
class Store : public QObject {
    Q_OBJECT

public:
    /// Opens, creates, migrates or recovers. It never fails: at worst it saves nothing, and says so.
    explicit Store(const QString& folder);

    /// Waits for the last writes.
    ~Store() override;

    Summary& memory() { return memory_; }
    const Summary& memory() const { return memory_; }

    /// False until the database has been read, which another program's lock can put off.
    bool isRead() const { return isRead_; }

    /// False while the disk refuses writes, or holds a newer version's profile.
    bool isSaving() const { return writer_->isSaving(); }

    void write(Write write);

    /// The same for a change that an automatic backup should soon hold.
    void writeAndBackUp(Write write);

    /// Moves a record that makes no sense out of the way, and tells the player.
    void setAside(Write write);

    /// Waits for the disk. True if every change so far is on it.
    bool flush();

    /// Answers after the writes made so far; with an empty value if the database cannot be read.
    template <typename Value>
    QFuture<Value> read(std::function<Value(Reader&)> question) {
        return run<Value>([question](Writer& writer) {
            Value answer{};
            writer.ask([&](Reader& reader) { answer = question(reader); });
            return answer;
        });
    }

    /// Runs the task on the other thread, in its turn. It must not throw.
    template <typename Value>
    QFuture<Value> run(std::function<Value(Writer&)> task) {
        const auto promise = std::make_shared<QPromise<Value>>();
        promise->start();
        post([this, promise, task] {
            promise->addResult(task(*writer_));
            promise->finish();
        });
        return promise->future();
    }

    /// Does the job once the database is checked and holds all that is in memory.
    QFuture<Transfer> transfer(const Writer::Job& job);

    /// Reads the memory afresh, as soon as the database allows it. reloaded() comes just before `then`.
    void reload(const std::function<void()>& then);

signals:
    /// A move or a result was recorded. Whoever records it emits this.
    void progressChanged();

    /// The memory has been replaced.
    void reloaded();

    void backupDue();

    /// Something that the player should be told, as plain text. It comes from the event loop.
    void noticed(const QString& notice);

private:
    void post(std::function<void()> task);
    void adopt(Summary summary);
    void rewriteIfLost();

    Summary memory_;
    bool isRead_ = false;
    std::size_t writesMade_ = 0;
    QThread thread_;
    Writer* writer_; ///< lives on the thread, and ends with it
};

} // namespace orime
