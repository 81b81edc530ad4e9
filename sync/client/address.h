#pragma once

#include <string_view>

#include <QCoreApplication>
#include <QUrl>

namespace orime::client {

/// Where a server is, and how to know that it is that server.
class Address {
    Q_DECLARE_TR_FUNCTIONS(orime::client::Address)

public:
    /// Reads `https://host:port/#sha256=…` as people paste it. Throws InputError, translated; plain HTTP is
    /// refused.
    static Address parse(const QString& text);

    /// The clean form, which parse() reads back.
    QString toString() const;

    /// "host:port". The game keeps a key for each.
    QString origin() const;

    QUrl urlOf(std::string_view target) const;

    /// By their fingerprints if both have one, and else by host and port.
    bool isSameServer(const Address& other) const;

    /// On another computer it would lead to that computer itself.
    bool isLoopback() const;

    /// The SHA-256 of the server's public key; empty if the system's authorities are to vouch for it.
    const QByteArray& fingerprint() const { return fingerprint_; }

private:
    Address(QUrl root, QByteArray fingerprint)
        : root_(std::move(root)), fingerprint_(std::move(fingerprint)) {}

    QUrl root_;
    QByteArray fingerprint_;
};

} // namespace orime::client
