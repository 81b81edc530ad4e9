#include "app/single_instance.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QLocalSocket>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

namespace orime {
namespace {

constexpr std::chrono::seconds kPatience{20};
constexpr int kLockWaitMilliseconds = 100;
constexpr QDataStream::Version kWireVersion = QDataStream::Qt_6_4;

/// The same for every way of spelling the folder's path.
QString socketNameFor(const QString& folder) {
    QDir().mkpath(folder);
    QString path = QDir(folder).canonicalPath();
#ifdef Q_OS_WIN
    path = path.toCaseFolded();
#endif
    const QByteArray hash = QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256);
    return "orime-" + QString::fromLatin1(hash.first(12).toHex());
}

} // namespace

SingleInstance::SingleInstance(const QString& folder)
    : name_(socketNameFor(folder)), lock_(QDir(folder).filePath("window.lock")) {
    lock_.setStaleLockTime(0); // a window may stay open for weeks
    server_.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&server_, &QLocalServer::newConnection, this, &SingleInstance::receive);
}

SingleInstance::Claim SingleInstance::claim(const Launch& launch) {
    const QDeadlineTimer deadline(kPatience);
    for (int wait = 0; !lock_.tryLock(wait); wait = kLockWaitMilliseconds) {
        if (lock_.error() != QLockFile::LockFailedError) {
            return Claim::First; // a full or read-only disk is no reason not to play
        }
        if (handOver(launch, deadline)) {
            return Claim::HandedOver;
        }
        if (deadline.hasExpired()) {
            return Claim::Unanswered;
        }
    }
    QLocalServer::removeServer(name_); // left by a crash
    if (!server_.listen(name_)) {
        qWarning("A second start will not reach this window: %s", qPrintable(server_.errorString()));
    }
    return Claim::First;
}

bool SingleInstance::handOver(const Launch& launch, QDeadlineTimer deadline) const {
    QLocalSocket socket;
    socket.connectToServer(name_);
    if (!socket.waitForConnected(static_cast<int>(deadline.remainingTime()))) {
        return false;
    }
#ifdef Q_OS_WIN
    AllowSetForegroundWindow(ASFW_ANY); // else the running window may only flash in the taskbar
#endif
    QDataStream wire(&socket);
    wire.setVersion(kWireVersion);
    wire << launch.player << launch.puzzle << launch.join;
    return socket.waitForReadyRead(static_cast<int>(deadline.remainingTime()));
}

void SingleInstance::receive() {
    while (QLocalSocket* socket = server_.nextPendingConnection()) {
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
            QDataStream wire(socket);
            wire.setVersion(kWireVersion);
            wire.startTransaction();
            Launch launch;
            wire >> launch.player >> launch.puzzle >> launch.join;
            if (wire.commitTransaction()) {
                socket->write("!");
                socket->flush();
                emit launched(launch);
            }
        });
    }
}

} // namespace orime
