#include "sync/client/fingerprint.h"

#include <QCryptographicHash>
#include <QSslKey>

#ifndef Q_OS_WIN
#include <memory>

#include <openssl/x509.h>
#endif

namespace orime::client {
namespace {

#ifdef Q_OS_WIN
/// Qt reads every kind of key that Windows' own TLS can use.
QByteArray publicKeyOf(const QSslCertificate& certificate) {
    return certificate.publicKey().toDer();
}
#else
/// OpenSSL can also use an Ed25519 key, for which QSslCertificate::publicKey() gives nothing.
QByteArray publicKeyOf(const QSslCertificate& certificate) {
    const QByteArray der = certificate.toDer();
    const auto* from = reinterpret_cast<const unsigned char*>(der.constData());
    const std::unique_ptr<X509, decltype(&X509_free)> parsed(d2i_X509(nullptr, &from, der.size()), X509_free);
    unsigned char* bytes = nullptr;
    const int size = parsed ? i2d_X509_PUBKEY(X509_get_X509_PUBKEY(parsed.get()), &bytes) : 0;
    QByteArray key(reinterpret_cast<const char*>(bytes), size);
    OPENSSL_free(bytes);
    return key;
}
#endif

} // namespace

QByteArray fingerprintOf(const QSslCertificate& certificate) {
    const QByteArray key = publicKeyOf(certificate);
    return key.isEmpty() ? QByteArray() : QCryptographicHash::hash(key, QCryptographicHash::Sha256);
}

} // namespace orime::client
