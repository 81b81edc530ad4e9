#include "sync/client/fingerprint.h"

#include <utility>

#include <QCryptographicHash>

// QSslCertificate::publicKey() gives nothing for an Ed25519 key, so the key is cut from the certificate's
// bytes.
namespace orime::client {
namespace {

constexpr char kIntegerTag = '\x02';
constexpr char kSequenceTag = '\x30';
constexpr char kVersionTag = '\xa0';

/// Set in a length's first byte if the rest of that byte counts the bytes that hold the length.
constexpr int kLongForm = 0x80;
constexpr int kMaxLengthBytes = 3;

struct DerElement {
    QByteArrayView whole;
    QByteArrayView content;
};

/// Takes an element off the front. If none with that tag is there, it leaves nothing and gives nothing.
DerElement takeElement(QByteArrayView& bytes, char tag) {
    const QByteArrayView all = std::exchange(bytes, {});
    if (all.size() < 2 || all[0] != tag) {
        return {};
    }
    qsizetype header = 2;
    qsizetype length = static_cast<quint8>(all[1]);
    if (length >= kLongForm) {
        const qsizetype lengthBytes = std::exchange(length, 0) - kLongForm;
        if (lengthBytes == 0 || lengthBytes > kMaxLengthBytes || header + lengthBytes > all.size()) {
            return {};
        }
        for (const char byte : all.sliced(header, lengthBytes)) {
            length = length * 256 + static_cast<quint8>(byte);
        }
        header += lengthBytes;
    }
    if (header + length > all.size()) {
        return {};
    }
    bytes = all.sliced(header + length);
    return {all.first(header + length), all.sliced(header, length)};
}

} // namespace

QByteArray fingerprintOf(const QSslCertificate& certificate) {
    const QByteArray der = certificate.toDer();
    QByteArrayView rest = der;
    rest = takeElement(rest, kSequenceTag).content; // the certificate
    rest = takeElement(rest, kSequenceTag).content; // its signed part
    if (rest.startsWith(kVersionTag)) {
        takeElement(rest, kVersionTag);
    }
    // The serial number, signature algorithm, issuer, validity and subject.
    for (const char tag : {kIntegerTag, kSequenceTag, kSequenceTag, kSequenceTag, kSequenceTag}) {
        takeElement(rest, tag);
    }
    const QByteArrayView key = takeElement(rest, kSequenceTag).whole;
    return key.isEmpty() ? QByteArray() : QCryptographicHash::hash(key, QCryptographicHash::Sha256);
}

} // namespace orime::client
