#include "sync/client/identity.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include "sync/client/files.h"

namespace orime::client {
namespace {

using protocol::SigningKey;

constexpr int kVersion = 1;

/// Empty unless it is of this version.
QJsonObject loadObject(const QString& path) {
    const QJsonObject object = QJsonDocument::fromJson(load(path).value_or("")).object();
    return object["version"].toInt() == kVersion ? object : QJsonObject();
}

bool saveObject(const QString& path, QJsonObject object) {
    object["version"] = kVersion;
    return savePrivately(path, QJsonDocument(object).toJson());
}

std::string textIn(const QJsonObject& object, const char* name) {
    return object[name].toString().toStdString();
}

/// Throws InputError.
SigningKey loadKey(const QString& path) {
    return SigningKey::fromSeed(textIn(loadObject(path), "seed"));
}

} // namespace

std::optional<Membership> Identity::membership() const {
    const QJsonObject saved = loadObject(membershipFile());
    if (textIn(saved, "player").empty()) {
        return std::nullopt;
    }
    try {
        const Address address = Address::parse(saved["address"].toString());
        return Membership{address,
                          loadKey(keyFile(address)),
                          {textIn(saved, "player"), textIn(saved, "alias")},
                          textIn(saved, "credential")};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

SigningKey Identity::keyFor(const Address& address) const {
    const QString path = keyFile(address);
    try {
        return loadKey(path);
    } catch (const InputError&) {
        // Whatever is there may yet be mended, so it is set aside and never written over.
        QFile::rename(path, path + ".unreadable-" + QString::number(QDateTime::currentMSecsSinceEpoch()));
    }
    const SigningKey key = SigningKey::generate();
    if (QFile::exists(path) ||
        !saveObject(path, {{"origin", address.origin()}, {"seed", QString::fromStdString(key.seed())}})) {
        throw InputError(
            tr("Your key cannot be saved in %1.").arg(QDir::toNativeSeparators(folder_)).toStdString());
    }
    return key;
}

bool Identity::save(const Membership& membership) const {
    return saveObject(membershipFile(), {{"address", membership.address.toString()},
                                         {"player", QString::fromStdString(membership.session.player)},
                                         {"alias", QString::fromStdString(membership.session.alias)},
                                         {"credential", QString::fromStdString(membership.credential)}});
}

void Identity::removeMembership() const {
    QFile::remove(membershipFile());
}

void Identity::removeKey(const Address& address) const {
    QFile::remove(keyFile(address));
}

QString Identity::membershipFile() const {
    return folder_ + "/membership.json";
}

QString Identity::keyFile(const Address& address) const {
    return folder_ + "/keys/" + nameFor(address.origin().toUtf8()) + ".json";
}

} // namespace orime::client
