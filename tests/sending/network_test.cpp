// Proxies and certificates.
#include <QNetworkProxy>
#include <QProcess>

#include "sync/client/fingerprint.h"
#include "tests/sending/sending.h"
#include "tests/sync/support/relay.h"

namespace orime::test {
namespace {

using testing::HasSubstr;

/// Qt takes no proxy to loopback, so the server goes by a name that only the test's proxy leads to.
class BehindAProxy : public Sending {
protected:
    BehindAProxy() {
        QNetworkProxy::setApplicationProxy({QNetworkProxy::HttpProxy, "127.0.0.1", proxy.serverPort()});
    }
    void TearDown() override { QNetworkProxyFactory::setUseSystemConfiguration(true); }

    Relay proxy{server.port()};
    QString address = QString(server.address()).replace("127.0.0.1", "rankings.invalid");
    std::string name = "proxy 127.0.0.1:" + std::to_string(proxy.serverPort());
};

TEST_F(BehindAProxy, EachFailureNamesIt) {
    proxy.actAsProxy(407);
    EXPECT_THAT(join(address), HasSubstr(name + " asks for a name and password"));
    for (const int status : {400, 403, 404, 502, 503}) {
        proxy.actAsProxy(status);
        EXPECT_THAT(join(address), HasSubstr("through the " + name)) << status;
    }
    proxy.close();
    EXPECT_THAT(join(address), HasSubstr("through the " + name));
}

TEST_F(BehindAProxy, ATunnelCarriesEverything) {
    proxy.actAsProxy(200);
    winDaily(today(), Mode::Shape);
    ASSERT_EQ(join(address), "");
    ASSERT_TRUE(confirms());
    EXPECT_EQ(onServer(), counted());
}

TEST_F(Sending, AServerWithoutTlsIsNotTakenForAnImpostor) {
    const ServerProcess plain({"--behind-proxy", "127.0.0.1"});
    EXPECT_THAT(join(server.addressVia(plain.port())), HasSubstr("No secure connection"));
}

TEST_F(Sending, TheRightFingerprintIsTakenWhateverTheKindOfKey) {
    for (const QString kind : {"ed25519", "rsa:2048"}) {
        const QString key = scratch.filePath("key.pem");
        const QString certificate = scratch.filePath("certificate.pem");
        QProcess openssl;
        openssl.start(ORIME_OPENSSL, {"req", "-x509", "-nodes", "-subj", "/CN=test", "-newkey", kind,
                                      "-keyout", key, "-out", certificate});
        ASSERT_TRUE(openssl.waitForFinished(kPatienceMs) && openssl.exitCode() == 0);
        const ServerProcess other({"--cert", certificate, "--key", key});
        openssl.start(ORIME_OPENSSL, {"pkey", "-in", key, "-pubout", "-outform", "der"});
        ASSERT_TRUE(openssl.waitForFinished(kPatienceMs));
        const std::string pin = protocol::toHex(protocol::sha256(openssl.readAll().toStdString()));

        EXPECT_THAT(join(server.addressVia(other.port())), HasSubstr("not the one in the address"));
        EXPECT_EQ(join(other.address().section('#', 0, 0) + "#sha256=" + QString::fromStdString(pin)), "")
            << kind.toStdString();
    }
    EXPECT_EQ(client::fingerprintOf(QSslCertificate()), QByteArray());
}

} // namespace
} // namespace orime::test
