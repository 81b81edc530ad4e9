#include "app/single_instance.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QLocalSocket>
#include <QStandardPaths>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

namespace orime {
namespace {

constexpr std::chrono::seconds kPatience{20};
constexpr int kLockWaitMilliseconds = 100;
/// A lock that is older may be taken over, whatever it says. That of a running game is safe however old,
/// since QLockFile also holds a lock of the system on it. With no such age, one that is empty or names
/// another computer would never be given up.
constexpr std::chrono::seconds kStaleLockAge{1};
/// Wayland raises a window only if it shows the token that the desktop gave to the later start.
constexpr auto kActivationToken = "XDG_ACTIVATION_TOKEN";
constexpr QDataStream::Version kWireVersion = QDataStream::Qt_6_4;

/// The same for every way of spelling the folder's path.
QString socketNameFor(const QString& folder) {
    QString path = QDir(folder).canonicalPath();
#ifdef Q_OS_WIN
    path = path.toCaseFolded();
#endif
    const QByteArray hash = QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256);
    return "orime-" + QString::fromLatin1(hash.first(12).toHex());
}

/// A path in the user's runtime folder, which is private and is not cleaned up during a login. Where there is
/// none, a bare name, which Qt places.
QString socketAddressFor(const QString& folder) {
#ifdef Q_OS_WIN
    return socketNameFor(folder);
#else
    const QString runtime = QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
    return runtime.isEmpty() ? socketNameFor(folder) : QDir(runtime).filePath(socketNameFor(folder));
#endif
}

} // namespace

SingleInstance::SingleInstance(const QString& folder)
    : folder_(folder), lock_(QDir(folder).filePath("window.lock")) {
    lock_.setStaleLockTime(kStaleLockAge);
    connect(&server_, &QLocalServer::newConnection, this, &SingleInstance::receive);
}

SingleInstance::Claim SingleInstance::claim(const Launch& launch) {
    QDir().mkpath(folder_);
    const QString address = socketAddressFor(folder_);
    const QDeadlineTimer deadline(kPatience);
    for (int wait = 0; !lock_.tryLock(wait); wait = kLockWaitMilliseconds) {
        if (lock_.error() != QLockFile::LockFailedError) {
            return Claim::First; // a full or read-only disk is no reason not to play
        }
        if (handOver(launch, address, deadline)) {
            return Claim::HandedOver;
        }
        if (deadline.hasExpired()) {
            return Claim::Unanswered;
        }
    }
    // Only where no folder keeps others out: with this option Qt renames the socket after binding it, and
    // systemd-tmpfiles then takes it for dead.
    if (QDir::isRelativePath(address)) {
        server_.setSocketOptions(QLocalServer::UserAccessOption);
    }
    QLocalServer::removeServer(address); // left by a crash
    if (!server_.listen(address)) {
        qWarning("A second start will not reach this window: %s", qPrintable(server_.errorString()));
    }
    return Claim::First;
}

bool SingleInstance::handOver(const Launch& launch, const QString& address, QDeadlineTimer deadline) {
    QLocalSocket socket;
    socket.connectToServer(address);
    if (!socket.waitForConnected(static_cast<int>(deadline.remainingTime()))) {
        return false;
    }
#ifdef Q_OS_WIN
    AllowSetForegroundWindow(ASFW_ANY); // else the running window may only flash in the taskbar
#endif
    QDataStream wire(&socket);
    wire.setVersion(kWireVersion);
    wire << launch.player << launch.puzzle << launch.join << qgetenv(kActivationToken);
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
            QByteArray token;
            wire >> launch.player >> launch.puzzle >> launch.join >> token;
            if (wire.commitTransaction()) {
                socket->write("!");
                socket->flush();
                if (!token.isEmpty()) {
                    qputenv(kActivationToken, token); // where Qt looks for it
                }
                emit launched(launch);
            }
        });
    }
}

} // namespace orime
