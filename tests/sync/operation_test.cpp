#include <QCryptographicHash>
#include <QSslKey>

#include <gmock/gmock.h>

#include "sync/server/store/database.h"
#include "sync/server/store/store.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

using testing::HasSubstr;

TEST(Operation, TheAddressPinsTheKeyAndSurvivesANewCertificate) {
    ServerProcess server;
    const QString address = server.address();
    const QSslCertificate first = QSslCertificate::fromPath(server.file("certificate.pem")).at(0);
    const QByteArray hash = QCryptographicHash::hash(first.publicKey().toDer(), QCryptographicHash::Sha256);
    EXPECT_EQ(address, QString("https://127.0.0.1:%1/#sha256=").arg(server.port()) + hash.toHex());
    EXPECT_FALSE(QFile::permissions(server.file("key.pem")) & (QFile::ReadGroup | QFile::ReadOther));

    EXPECT_EQ(server.stop(), 0);
    QFile::remove(server.file("certificate.pem"));
    server.start();
    EXPECT_NE(QSslCertificate::fromPath(server.file("certificate.pem")).at(0), first);
    EXPECT_EQ(server.address(), address);

    const ServerProcess named({"--cert", server.file("certificate.pem"), "--key", server.file("key.pem"),
                               "--name", "orime.example"});
    EXPECT_EQ(named.address(), QString("https://orime.example:%1/").arg(named.port()));
    EXPECT_EQ(Wire(named).get("/healthz").verdict(), "200");
}

TEST(Operation, WhatStopsItFromStartingIsNamed) {
    const ServerProcess server;
    const QTemporaryDir empty;
    const auto failure = [](const QStringList& arguments) {
        const Finished finished = ServerProcess::run(arguments);
        return std::to_string(finished.exitCode) + " " + finished.output;
    };
    const QString taken = QString("127.0.0.1:%1").arg(server.port());
    EXPECT_THAT(failure({"audit", "--data", empty.path()}),
                HasSubstr("1 orime-server: there is no database at"));
    EXPECT_THAT(failure({"--data", empty.path(), "--listen", taken}),
                HasSubstr("1 orime-server: cannot listen on"));
    EXPECT_THAT(failure({"--data", empty.path(), "--listen", "8443"}), HasSubstr("takes a host and a port"));
    EXPECT_THAT(
        failure({"--data", empty.path(), "--listen", taken, "--cert", "none.pem", "--key", "none.pem"}),
        HasSubstr("cannot use the certificate none.pem"));
    EXPECT_THAT(failure({"--cert", "alone.pem"}), HasSubstr("2 --cert requires --key"));

    server.sql("INSERT INTO migrations VALUES (99)");
    const std::string before = server.everything();
    EXPECT_THAT(failure({"--data", server.file({}), "--listen", "127.0.0.1:0"}), HasSubstr("needs a newer"));
    EXPECT_EQ(server.everything(), before);
}

TEST(Operation, AFailedWriteGives503AndLeavesNoHalf) {
    const ServerProcess server;
    WirePlayer player(server);
    server.sql("CREATE TRIGGER broken BEFORE INSERT ON daily_counts BEGIN SELECT RAISE(FAIL, 'broken'); END");
    const std::string before = server.everything();
    const Moves win = winningLog(today(), Mode::Colour);
    const Http answer = player.sendLog(today(), Mode::Colour, win);
    EXPECT_EQ(answer.verdict(), "503 unavailable");
    EXPECT_TRUE(answer.headers.contains("retry-after"));
    EXPECT_EQ(server.everything(), before);
    server.sql("DROP TRIGGER broken");
    EXPECT_EQ(player.sendLog(today(), Mode::Colour, win).verdict(), "201");
}

TEST(Store, CommitsAreSynchronousAndAliasesUnique) {
    const QTemporaryDir folder;
    const std::string file = folder.filePath("orime.sqlite").toStdString();
    constexpr int full = 2;
    EXPECT_EQ(server::Database(file).run("PRAGMA synchronous").at(0).count(0), full);
    server::Store store(file);
    store.write([&] {
        EXPECT_TRUE(store.addPlayer({"1", "first key", "Calm Crane 22"}));
        EXPECT_FALSE(store.addPlayer({"2", "second key", "Calm Crane 22"}));
    });
}

} // namespace
} // namespace orime::test
