#include <csignal>

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QSslKey>

#include <gmock/gmock.h>

#include "geometry/input_error.h"
#include "sync/client/cache_files.h"
#include "sync/server/http/certificate.h"
#include "tests/support/full_disk.h"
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
    EXPECT_THAT(failure({"--database", "mysql://here/orime"}), HasSubstr("1 orime-server: --database takes"));
    for (const QString& title : QStringList{"two\nlines", QString(81, 'x')}) {
        EXPECT_THAT(failure({"--data", empty.path(), "--listen", taken, "--title", title}),
                    HasSubstr("1 orime-server: --title takes"));
    }
    for (const QString& code : QStringList{"", "  ", "two\nlines", QString(41, 'x')}) {
        EXPECT_THAT(failure({"--data", empty.path(), "--listen", taken, "--join-code", code}),
                    HasSubstr("1 orime-server: --join-code must"));
    }
    EXPECT_THAT(failure({"--data", empty.path(), "--listen", taken, "--now", "noon"}),
                HasSubstr("1 orime-server: --now takes"));
    EXPECT_THAT(failure({"--cert", "alone.pem"}), HasSubstr("2 --cert requires --key"));

    server.sql("INSERT INTO migrations VALUES (99)");
    const std::string before = server.everything();
    EXPECT_THAT(failure(server.database().options() << "--listen" << "127.0.0.1:0"),
                HasSubstr("needs a newer"));
    EXPECT_EQ(server.everything(), before);
}

TEST(Operation, AFailedWriteGives503AndLeavesNoHalf) {
    const ServerProcess server;
    WirePlayer player(server);
    server.sql("ALTER TABLE daily_counts RENAME TO away");
    const std::string before = server.everything();
    const Moves win = winningLog(today(), Mode::Colour);
    const Http answer = player.sendLog(today(), Mode::Colour, win);
    EXPECT_EQ(answer.verdict(), "503 unavailable");
    EXPECT_TRUE(answer.headers.contains("retry-after"));
    EXPECT_EQ(server.everything(), before);
    server.sql("ALTER TABLE away RENAME TO daily_counts");
    EXPECT_EQ(player.sendLog(today(), Mode::Colour, win).verdict(), "201");
}

TEST(OneEngine, AFullDiskLeavesNoEmptyKeyOnEitherSide) {
    const QTemporaryDir folder;
    ASSERT_TRUE(client::savePrivately(folder.filePath("player"), "old"));
    {
        const FullDisk full;
        EXPECT_FALSE(client::savePrivately(folder.filePath("player"), "new"));
        EXPECT_THROW(server::ownCertificate(folder.path().toStdString()), InputError);
    }
    EXPECT_EQ(bytesUnder(folder.path()), "old");
    EXPECT_FALSE(QFile::exists(folder.filePath("key.pem")));
}

TEST(Operation, AHangUpReadsTheCertificateAgainUnlessItIsBad) {
    const ServerProcess server;
    const ServerProcess other;
    Wire open(server);
    const auto renew = [&](const QString& name, const std::string& expected) {
        QFile::remove(server.file(name));
        QFile::copy(other.file(name), server.file(name));
        ::kill(server.pid(), SIGHUP);
        ASSERT_TRUE(eventually([&] { return server.log().find(expected) != std::string::npos; }));
    };
    renew("certificate.pem", "the old certificate stays");
    EXPECT_EQ(Wire(server).certificate(), open.certificate());
    renew("key.pem", "read the certificate again");
    EXPECT_EQ(Wire(server).certificate(), Wire(other).certificate());
    EXPECT_NE(Wire(server).certificate(), open.certificate());
    EXPECT_EQ(open.get("/healthz").verdict(), "200");
}

TEST(OneEngine, TheUnitsReloadNeedsNoProgramButTheShell) {
    const ServerProcess server;
    // The thread sanitizer may lose a signal that comes while threads are being started.
    ASSERT_EQ(Wire(server).get("/healthz").verdict(), "200");
    const QString unit = QString::fromStdString(bytesOf(ORIME_SERVER_UNIT));
    QString line = QRegularExpression("\nExecReload=(.*)").match(unit).captured(1);
    QStringList words =
        QProcess::splitCommand(line.replace('\'', '"').replace("${MAINPID}", QString::number(server.pid())));
    ASSERT_EQ(words.takeFirst(), "/bin/sh");
    QProcess reload;
    reload.setEnvironment({"PATH=" + server.file("nothing")});
    reload.start("/bin/sh", words);
    ASSERT_TRUE(reload.waitForFinished());
    EXPECT_TRUE(
        eventually([&] { return server.log().find("read the certificate again") != std::string::npos; }));
}

TEST(Operation, ItSaysWhatItIsCalledAndWhatItOffers) {
    const ServerProcess server({"--title", "Klasse 7b <折>"});
    Wire wire(server);
    EXPECT_EQ(wire.get("/v1/server").json(),
              R"({"name": "Klasse 7b <折>", "modes": ["shape", "colour", "tone", "cut"],
                  "features": ["groups", "last-hint", "rating", "sets"], "needs_join_code": false})"_json);
    EXPECT_THAT(wire.get("/").body, HasSubstr("<h1>Klasse 7b &#60;折&#62; <span>"));
}

std::string metricsAt(quint16 port) {
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, port);
    socket.write("GET /metrics HTTP/1.0\r\n\r\n");
    EXPECT_TRUE(socket.waitForDisconnected());
    return socket.readAll().toStdString();
}

TEST(Operation, MetricsCountPlayersAndResultsWhileTheDatabaseTells) {
    const ServerProcess first;
    const WirePlayer idle(first);
    WirePlayer player(first);
    for (const Mode mode : {Mode::Shape, Mode::Colour, Mode::Tone}) {
        player.sendLog(today(), mode, winningLog(today(), mode));
    }
    player.play("next", Mode::Colour);
    player.winRanked();

    const quint16 port = freePort();
    const ServerProcess server({"--metrics-port", QString::number(port)}, first.sharedDatabase());
    const auto hasCounts = [&] { return metricsAt(port).find("orime_players") != std::string::npos; };
    ASSERT_TRUE(eventually(hasCounts));
    EXPECT_THAT(metricsAt(port),
                AllOf(HasSubstr("\norime_players 2\n"), HasSubstr("\norime_groups 0\n"),
                      HasSubstr("\norime_daily_results 3\n"), HasSubstr("\norime_ranked_games_total 1\n")));
    server.sql("ALTER TABLE daily_counts RENAME TO away");
    ASSERT_TRUE(eventually([&] { return !hasCounts(); }));
    EXPECT_THAT(metricsAt(port), HasSubstr("orime_connections"));
}

TEST(Operation, MetricsAreOnTheirOwnPortAndQuoteNoClient) {
    const quint16 port = freePort();
    const ServerProcess server({"--metrics-port", QString::number(port)});
    WirePlayer player(server);
    EXPECT_EQ(player.get("/metrics").status, 404);
    player.get("/v1/rankings/points/mischief");

    EXPECT_THAT(metricsAt(port),
                AllOf(HasSubstr("orime_requests_total{route=\"POST /v1/sessions\",status=\"201\"} 1\n"),
                      HasSubstr("orime_requests_total{route=\"none\",status=\"404\"} 1\n"),
                      HasSubstr("orime_request_seconds_count{route=\"GET /v1/rankings/points/\"} 1\n"),
                      HasSubstr("# TYPE orime_commits_total counter\norime_commits_total 1\n"),
                      HasSubstr("\norime_connections 2\n"), Not(HasSubstr("mischief"))));
}

TEST(OneEngine, ThePasswordComesFromTheEnvironmentOrTheUrlAndIsNeverShown) {
    const ServerProcess server({}, std::make_shared<TestDatabase>(Engine::Postgres));
    QUrl url(server.database().postgres().url() + "?sslmode=disable");
    const auto audit = [&] {
        return ServerProcess::run({"audit", "--database", url.toString(QUrl::FullyEncoded)});
    };
    EXPECT_EQ(audit().exitCode, 0);
    qunsetenv("PGPASSWORD");
    EXPECT_THAT(audit().output, HasSubstr("no password supplied"));
    url.setPassword("mistaken");
    EXPECT_THAT(audit().output,
                AllOf(HasSubstr("password authentication failed"), Not(HasSubstr("mistaken"))));
    url.setPassword(Postgres::kPassword);
    EXPECT_EQ(audit().exitCode, 0);
}

TEST(PostgresUrls, AreReadAsLibpqReadsThemAndDescribedWithNoSecret) {
    const auto described = [](const char* url) { return server::describe(server::parsePostgresUrl(url)); };
    EXPECT_EQ(described(" postgres://u:secret@h1:1,[::1]:2/db?sslpassword=secret\n"),
              "postgresql://u@h1:1,[::1]:2/db");
    EXPECT_EQ(described("postgresql://%2Frun%2FPG/db?password=secret"), "postgresql://%2Frun%2FPG/db");
    EXPECT_EQ(described("postgresql:///db"), "postgresql:///db");
    for (const char* url :
         {"postgresql://u:secret@h", "postgresql://u:secret%@h/db", "postgresql://u:a@secret@h/db",
          "postgresql://u:secret/a@h/db", "postgresql://u:secret@h/db?no_such=1"}) {
        EXPECT_THAT([&] { described(url); }, testing::ThrowsMessage<InputError>(Not(HasSubstr("secret"))))
            << url;
    }
}

TEST(PostgresUrls, CanStartAtAnyOfTheirNodes) {
    const auto fromSecond = [](const char* url) {
        return server::describe(server::startingAt(server::parsePostgresUrl(url), 1));
    };
    EXPECT_EQ(fromSecond("postgresql://a:1,b,c:3/db"), "postgresql://b,c:3,a:1/db");
    EXPECT_EQ(fromSecond("postgresql:///db?host=a,b&port=7"), "postgresql://b:7,a:7/db");
}

TEST(OneEngine, ARoleServesFromADatabaseThatItOwnsThroughAnEncodedSocketFolder) {
    TestDatabase cluster(Engine::Postgres);
    cluster.sql("CREATE ROLE host LOGIN PASSWORD 'a;b@c'");
    cluster.sql("CREATE DATABASE foreign_one");
    cluster.sql("CREATE DATABASE own OWNER host");
    const QString place = QString("postgresql://host:a%3Bb%40c@") +
                          QUrl::toPercentEncoding(cluster.postgres().socketFolder()) + ':' +
                          QString::number(cluster.postgres().port());
    const ServerProcess server({"--database", place + "/own"},
                               std::make_shared<TestDatabase>(Engine::Sqlite));
    EXPECT_EQ(WirePlayer(server).play("next").verdict(), "200");

    // As PostgreSQL has it from version 15.
    runSql(server::parsePostgresUrl("postgresql://orime@" + cluster.postgres().host().toStdString() +
                                    "/foreign_one"),
           "REVOKE CREATE ON SCHEMA public FROM PUBLIC");
    EXPECT_THAT(ServerProcess::run({"--listen", "127.0.0.1:0", "--behind-proxy", "127.0.0.1", "--database",
                                    place + "/foreign_one"})
                    .output,
                HasSubstr("permission denied for schema public; the role should own the database"));
}

} // namespace
} // namespace orime::test
