#include "sync/client/address.h"

#include <QHostAddress>
#include <QRegularExpression>

#include "geometry/input_error.h"

namespace orime::client {
namespace {

constexpr int kHttpsPort = 443;
constexpr int kMaxLength = 1000;

void require(bool holds, const QString& otherwise) {
    if (!holds) {
        throw InputError(otherwise.toStdString());
    }
}

} // namespace

Address Address::parse(const QString& text) {
    require(text.size() <= kMaxLength, tr("That is too long to be a server’s address."));
    // Mail and chat programs break long lines, and put brackets, quotes or a full stop round a link.
    static const QRegularExpression litter(R"([\s\p{Z}\p{Cf}<>"'“”‘’]|[.,]+(?=\s*$))");
    QString typed = QString(text).remove(litter);
    if (!typed.contains("://")) {
        typed.prepend("https://");
    }
    const QUrl url(typed, QUrl::StrictMode);
    require(url.scheme() != "http", tr("The address must begin with https. Plain HTTP is not private."));
    require(url.isValid() && url.scheme() == "https" && !url.host().isEmpty() && url.port() != 0 &&
                url.userInfo().isEmpty() && url.path().size() <= 1,
            tr("That is not a server’s address. One looks like https://example.org:8443/"));

    static const QRegularExpression pin("^sha256=([0-9a-f]{64})$", QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch pinned = pin.match(url.fragment());
    require(!url.hasFragment() || pinned.hasMatch(),
            tr("The address is cut short or mistyped: it should end in #sha256= and 64 digits and letters."));

    QUrl root("https:/");
    root.setHost(url.host());
    root.setPort(url.port(kHttpsPort));
    return {root, QByteArray::fromHex(pinned.captured(1).toLatin1())};
}

QString Address::toString() const {
    return root_.toString() + (fingerprint_.isEmpty() ? "" : "#sha256=" + fingerprint_.toHex());
}

QString Address::origin() const {
    return root_.authority(QUrl::FullyEncoded);
}

bool Address::isSameServer(const Address& other) const {
    return fingerprint_.isEmpty() || other.fingerprint_.isEmpty() ? root_ == other.root_
                                                                  : fingerprint_ == other.fingerprint_;
}

bool Address::isLoopback() const {
    return root_.host() == "localhost" || QHostAddress(root_.host()).isLoopback();
}

QUrl Address::urlOf(std::string_view target) const {
    return root_.resolved(QString::fromUtf8(target.data(), std::ssize(target)));
}

} // namespace orime::client
