#pragma once

#include <QByteArray>
#include <QSslCertificate>

namespace orime::client {

/// The SHA-256 of its SubjectPublicKeyInfo, whatever the kind of key. Empty if it cannot be read.
QByteArray fingerprintOf(const QSslCertificate& certificate);

} // namespace orime::client
