#include "tests/sync/support/daemon.h"

#include <csignal>
#include <stdexcept>

#include <QDirIterator>
#include <QTcpSocket>
#include <QTest>

#include <netinet/in.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace orime::test {
namespace {

constexpr uid_t kNobody = 65534;

} // namespace

quint16 freePort() {
    // A socket that is bound but never listens keeps the port from the system's choice. A daemon can still
    // take it, since each sets SO_REUSEADDR too.
    const int holder = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const int yes = 1;
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto* name = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (holder < 0 || bind(holder, name, size) != 0 || getsockname(holder, name, &size) != 0 ||
        setsockopt(holder, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0) {
        throw std::runtime_error("no port is free");
    }
    return ntohs(address.sin_port);
}

void awaitPort(quint16 port, QProcess& process) {
    const bool isOpen = eventually([&] {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, port);
        return socket.waitForConnected() || process.state() == QProcess::NotRunning;
    });
    if (!isOpen || process.state() == QProcess::NotRunning) {
        throw std::runtime_error((process.program() + " did not start: " + process.errorString() + '\n' +
                                  process.readAllStandardError())
                                     .toStdString());
    }
}

void tieToTest(QProcess& process, int signal, bool dropsRoot) {
    process.setChildProcessModifier([=] {
        if (dropsRoot && geteuid() == 0 && (setgid(kNobody) != 0 || setuid(kNobody) != 0)) {
            _exit(1);
        }
        prctl(PR_SET_PDEATHSIG, signal);
        std::signal(SIGXFSZ, SIG_IGN); // so that a limit on file size acts as a full disk does
    });
}

void handOver(const QString& folder) {
    if (geteuid() == 0 && chown(qPrintable(folder), kNobody, kNobody) != 0) {
        throw std::runtime_error("cannot hand over " + folder.toStdString());
    }
}

std::string bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
}

std::string bytesUnder(const QString& folder) {
    std::string bytes;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        bytes += bytesOf(files.next());
    }
    return bytes;
}

QElapsedTimer startedTimer() {
    QElapsedTimer timer;
    timer.start();
    return timer;
}

bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, kPatienceMs);
}

} // namespace orime::test
