#include "tests/sync/support/server_process.h"

#include <csignal>
#include <stdexcept>

#include <QDateTime>
#include <QFile>
#include <QUrl>

#include <gtest/gtest.h>

#include "tests/sync/support/logs.h"

namespace orime::test {

ServerProcess::ServerProcess(QStringList options, std::shared_ptr<TestDatabase> database)
    : database_(std::move(database)), options_(std::move(options)) {
    if (!options_.contains("--now")) {
        const QDateTime now =
            QDateTime::fromSecsSinceEpoch(std::chrono::system_clock::to_time_t(serverTime()));
        options_ << "--now" << now.toUTC().toString(Qt::ISODate);
    }
    process_.setStandardErrorFile(folder_.filePath("log"), QIODevice::Append);
    tieToTest(process_, SIGKILL);
    start();
}

ServerProcess::~ServerProcess() {
    kill();
    for (const char* report : {"Sanitizer", "runtime error"}) {
        EXPECT_EQ(log().find(report), std::string::npos) << log();
    }
}

void ServerProcess::kill() {
    process_.kill();
    process_.waitForFinished();
}

int ServerProcess::stop() {
    process_.terminate();
    return awaitExit();
}

int ServerProcess::awaitExit() {
    return process_.waitForFinished() && process_.exitStatus() == QProcess::NormalExit ? process_.exitCode()
                                                                                       : -1;
}

void ServerProcess::start() {
    process_.start(ORIME_SERVER_PROGRAM, QStringList{"--listen", QString("127.0.0.1:%1").arg(port_)} +
                                             database_->options() + options_);
    while (!process_.canReadLine()) {
        if (!process_.waitForReadyRead(kPatienceMs)) {
            throw std::runtime_error("the server did not start: " + log());
        }
    }
    address_ = QString::fromUtf8(process_.readLine()).trimmed();
    port_ = static_cast<quint16>(QUrl(address_).port());
}

void ServerProcess::restore(const QString& backup) {
    kill();
    for (const char* name : {"orime.sqlite", "orime.sqlite-wal", "orime.sqlite-shm"}) {
        QFile::remove(file(name));
    }
    EXPECT_TRUE(QFile::copy(backup + "/orime.sqlite", file("orime.sqlite")));
    start();
}

QString ServerProcess::addressVia(quint16 port) const {
    QUrl url(address_);
    url.setPort(port);
    return url.toString();
}

Finished ServerProcess::run(const QStringList& arguments) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(ORIME_SERVER_PROGRAM, arguments);
    if (!process.waitForFinished(kPatienceMs)) {
        throw std::runtime_error("the program did not finish");
    }
    return {process.exitCode(), process.readAll().toStdString()};
}

} // namespace orime::test
