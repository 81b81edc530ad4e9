#pragma once

#include <functional>
#include <memory>
#include <vector>

#include <QFuture>
#include <QObject>
#include <QPromise>
#include <QThread>
#include <QTimer>

#include "app/player/storage/profile_folder.h"
#include "app/player/storage/reader.h"

namespace orime {

/// The thread on which a profile's folder is used. It takes its tasks in order. Writes that the disk refuses
/// are kept, and tried again until it takes them.
class Store : public QObject {
    Q_OBJECT

public:
    using Write = std::function<void(Database&)>;

    /// Gives notes for the player, or throws StorageError.
    using Job = std::function<QStringList(ProfileFolder&)>;

    /// Makes a sentence of why a job failed.
    using Explain = std::function<QString(const QString& cause)>;

    struct Opening {
        Summary summary;
        std::vector<Notice> notices;
        bool saving = true;
    };

    explicit Store(const QString& folder);

    /// Waits for the last writes.
    ~Store() override;

    /// Waits. What there is to tell comes in the result, not by a signal.
    Opening open();

    void write(Write write);
    std::size_t writesMade() const { return writesMade_; }

    /// Answers after the writes made so far; with an empty value if the database cannot be read.
    template <typename Value>
    QFuture<Value> read(std::function<Value(Reader&)> question) {
        return run<Value>([this, question](ProfileFolder&) {
            Value answer{};
            ask([&](Reader& reader) { answer = question(reader); });
            return answer;
        });
    }

    /// Runs the task in its turn. It must not throw.
    template <typename Value>
    QFuture<Value> run(std::function<Value(ProfileFolder&)> task) {
        const auto promise = std::make_shared<QPromise<Value>>();
        promise->start();
        post([this, promise, task] {
            promise->addResult(task(*folder_));
            promise->finish();
        });
        return promise->future();
    }

    /// Waits for the writes made so far. True if they are on the disk.
    bool flush();

    /// If the database has gone back to a backup or is gone, writes what is in memory into its successor.
    void mend(Summary memory);

    /// Does the job once the database is checked, mended and up to date.
    QFuture<Transfer> transfer(Summary memory, const Job& job, const Explain& explain);

    /// The same for the day's backup. The player is told once of what is wrong with it.
    void backUpAutomatically(Summary memory, Date day);

    static QString badRowsNotice(int count);

signals:
    void noticed(const QString& notice);
    void savingChanged(bool saving);

    /// The database went back to a backup, and lacks what happened since: call mend().
    void recovered();

private:
    void post(std::function<void()> task);
    void postAndWait(const std::function<void()>& task);

    // These run on the thread, and what follows `context_` belongs to it.
    void ask(const std::function<void(Reader&)>& question);
    void commit();
    void writeMemoryIfLost(const Summary& memory);
    Transfer carryOut(const Summary& memory, const Job& job, const Explain& explain);
    void setFault(std::optional<StorageError> fault);
    void tell(const Notice& notice);

    std::size_t writesMade_ = 0;
    QThread thread_;
    QObject* context_;
    QTimer* nextCommit_;
    std::unique_ptr<ProfileFolder> folder_;
    std::vector<Write> pending_;
    std::optional<StorageError> fault_;
    std::vector<Notice>* openingNotices_ = nullptr;
    bool lacksMemory_ = false;
    QString toldOfBackup_;
};

} // namespace orime
