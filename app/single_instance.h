#pragma once

#include <QDeadlineTimer>
#include <QLocalServer>
#include <QLockFile>

#include "app/launch.h"

namespace orime {

/// One window to a profile folder. The first start holds a lock and listens; a later one hands over what it
/// was asked for. The lock of a process that has died is taken over.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    enum class Claim : std::uint8_t { First, HandedOver, Unanswered };

    explicit SingleInstance(const QString& folder);

    /// Waits for a window that is still opening or closing.
    Claim claim(const Launch& launch);

signals:
    /// By a later start.
    void launched(const orime::Launch& launch);

private:
    bool handOver(const Launch& launch, QDeadlineTimer deadline) const;
    void receive();

    QString name_;
    QLockFile lock_;
    QLocalServer server_; ///< after the lock, so that it has stopped listening when the next start gets that
};

} // namespace orime
