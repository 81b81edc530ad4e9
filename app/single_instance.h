#pragma once

#include <QDeadlineTimer>
#include <QLocalServer>
#include <QLockFile>

#include "app/launch.h"

namespace orime {

/// One window to a profile folder. The first start holds a lock and listens; a later one hands over what it
/// was asked for. A lock that no running game holds is taken over.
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
    static bool handOver(const Launch& launch, const QString& address, QDeadlineTimer deadline);
    void receive();

    QString folder_;
    QLockFile lock_;
    QLocalServer server_; ///< after the lock, so that it has stopped listening when the next start gets that
};

} // namespace orime
