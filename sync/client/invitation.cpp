#include "sync/client/invitation.h"

#include <array>

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include "geometry/input_error.h"

namespace orime::client {
namespace {

constexpr const char* kInvitationField = "invitation";

/// Without what browsers, mail and chat programs put into a link, or between its lines.
QString runTogether(const QString& message) {
    static const QRegularExpression gaps(R"([\s\p{Z}\p{Cf}>|\\])");
    static const std::array<std::pair<QString, QString>, 5> escapes{
        {{"%3A", ":"}, {"%2F", "/"}, {"%3D", "="}, {"%5B", "["}, {"%5D", "]"}}};
    QString text = message.normalized(QString::NormalizationForm_KC).remove(gaps);
    for (const auto& [escape, plain] : escapes) {
        text.replace(escape, plain, Qt::CaseInsensitive);
    }
    return text;
}

} // namespace

QString Invitation::link() const {
    QStringList parts{"orime:group", address.origin()};
    if (!address.fingerprint().isEmpty()) {
        parts << "sha256=" + QString::fromLatin1(address.fingerprint().toHex());
    }
    if (!joinCode.empty()) {
        parts << "join=" + QString::fromLatin1(QByteArray::fromStdString(joinCode).toHex());
    }
    return (parts << QString::fromStdString(code.text())).join(u'/');
}

QByteArray Invitation::file() const {
    return QJsonDocument(QJsonObject{{kInvitationField, link()}}).toJson();
}

std::optional<Invitation> Invitation::find(const QString& text) {
    if (text.size() > kLongestMessage) {
        return std::nullopt;
    }
    // The names in a puzzle's file are never taken for links.
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    const QString message = runTogether(json.isObject() ? json[kInvitationField].toString() : text);
    static const QRegularExpression shape(
        "orime:/*group/(?:([^/]+)/(?:sha256=([0-9a-f]{64})/)?(?:join=((?:[0-9a-f]{2})+)/)?"
        "([0-9a-z]{5}-?[0-9a-z]{5}))?",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch found = shape.match(message);
    if (!found.hasMatch() && !json[kInvitationField].isString()) {
        return std::nullopt;
    }
    try {
        const QString pin = found.captured(2).isEmpty() ? QString() : "#sha256=" + found.captured(2);
        const std::string joinCode = QByteArray::fromHex(found.captured(3).toLatin1()).toStdString();
        return Invitation{Address::parse(found.captured(1) + '/' + pin),
                          protocol::GroupCode::parse(found.captured(4).toStdString()),
                          joinCode.empty() ? joinCode : protocol::plainName(joinCode)};
    } catch (const InputError&) {
        throw InputError(
            tr("The invitation is cut short or mistyped. Copy the whole of it, or ask for it again.")
                .toStdString());
    }
}

} // namespace orime::client
