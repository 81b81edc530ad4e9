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

QString hexOf(const std::string& text) {
    return QString::fromLatin1(QByteArray::fromStdString(text).toHex());
}

std::string textOfHex(const QString& hex) {
    return QByteArray::fromHex(hex.toLatin1()).toStdString();
}

/// Joining needs no name, so one that no group can have is left out.
std::string groupNameOf(const QString& hex) {
    try {
        return protocol::plainName(textOfHex(hex));
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

QString Invitation::link() const {
    QStringList parts{"orime:group", address.origin()};
    if (!address.fingerprint().isEmpty()) {
        parts << "sha256=" + QString::fromLatin1(address.fingerprint().toHex());
    }
    if (!joinCode.empty()) {
        parts << "join=" + hexOf(joinCode);
    }
    parts << QString::fromStdString(code.text());
    if (!groupName.empty()) {
        parts << "name=" + hexOf(groupName) + u'/'; // the stroke parts it from the words of a message
    }
    return parts.join(u'/');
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
        "([0-9a-z]{5}-?[0-9a-z]{5})(?:/name=([0-9a-f]+)/)?)?",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch found = shape.match(message);
    if (!found.hasMatch() && !json[kInvitationField].isString()) {
        return std::nullopt;
    }
    try {
        const QString pin = found.captured(2).isEmpty() ? QString() : "#sha256=" + found.captured(2);
        const std::string joinCode = textOfHex(found.captured(3));
        return Invitation{Address::parse(found.captured(1) + '/' + pin),
                          protocol::GroupCode::parse(found.captured(4).toStdString()),
                          joinCode.empty() ? joinCode : protocol::plainName(joinCode),
                          groupNameOf(found.captured(5))};
    } catch (const InputError&) {
        throw InputError(
            tr("The invitation is cut short or mistyped. Copy the whole of it, or ask for it again.")
                .toStdString());
    }
}

} // namespace orime::client
