#include "sync/client/identity.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "geometry/input_error.h"
#include "sync/client/files.h"

namespace orime::client {
namespace {

using protocol::SigningKey;

constexpr int kVersion = 1;
constexpr const char* kMembershipName = "membership.json";
constexpr const char* kKeysFolder = "keys/";

QJsonObject objectIn(const QByteArray& bytes) {
    return QJsonDocument::fromJson(bytes).object();
}

/// Empty unless it is of this version.
QJsonObject loadObject(const QString& path) {
    const QJsonObject object = objectIn(load(path).value_or(""));
    return object["version"].toInt() == kVersion ? object : QJsonObject();
}

bool saveObject(const QString& path, QJsonObject object) {
    object["version"] = kVersion;
    return savePrivately(path, QJsonDocument(object).toJson());
}

std::string textIn(const QJsonObject& object, const char* name) {
    return object[name].toString().toStdString();
}

template <typename Read>
auto unlessDamaged(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::optional<SigningKey> keyIn(const QJsonObject& saved) {
    return unlessDamaged([&] { return SigningKey::fromSeed(textIn(saved, "seed")); });
}

/// Nothing unless it is a membership.
std::optional<Address> addressIn(const QJsonObject& saved) {
    return textIn(saved, "player").empty()
               ? std::nullopt
               : unlessDamaged([&] { return Address::parse(saved["address"].toString()); });
}

QString pinOf(const Address& address) {
    return QString::fromLatin1(address.fingerprint().toHex());
}

QString keyNameOf(const Address& address) {
    return kKeysFolder + nameFor(address.origin().toUtf8()) + ".json";
}

/// Whatever is there may yet be of use. Gives its new path.
QString setAside(const QString& path) {
    const QString aside = path + ".set-aside-" + QString::number(QDateTime::currentMSecsSinceEpoch());
    return QFile::rename(path, aside) ? aside : path;
}

bool writeKey(const QString& path, const Address& address, const SigningKey& key, const QString& pin) {
    if (textIn(loadObject(path), "seed") != key.seed() && QFile::exists(path) && setAside(path) == path) {
        return false;
    }
    return saveObject(
        path, {{"origin", address.origin()}, {"seed", QString::fromStdString(key.seed())}, {"sha256", pin}});
}

} // namespace

std::optional<Membership> Identity::membership() const {
    const QJsonObject saved = loadObject(pathOf(kMembershipName));
    const std::optional<Address> address = addressIn(saved);
    const std::optional<SigningKey> key =
        address ? keyIn(loadObject(pathOf(keyNameOf(*address)))) : std::nullopt;
    if (!key) {
        return std::nullopt;
    }
    const QStringList receipt = saved["receipt"].toVariant().toStringList();
    const std::string server = QJsonDocument(saved["server"].toObject()).toJson().toStdString();
    return Membership{.address = *address,
                      .key = *key,
                      .session = {textIn(saved, "player"), textIn(saved, "alias")},
                      .credential = textIn(saved, "credential"),
                      .receipt = {receipt.begin(), receipt.end()},
                      .server = unlessDamaged([&] {
                                    return protocol::ServerInfo::parse(server);
                                }).value_or(protocol::ServerInfo::released()),
                      .joinCode = textIn(saved, "join_code")};
}

QStringList Identity::repair(const Recover& recover) const {
    QStringList notices;
    for (const QString& name : QStringList(kMembershipName) + keyNames()) {
        if (QFile::exists(pathOf(name)) && !isSound(name)) {
            notices << repairFile(name, recover);
        }
    }
    const std::optional<Address> address = addressIn(loadObject(pathOf(kMembershipName)));
    if (!address || QFile::exists(pathOf(keyNameOf(*address)))) {
        return notices;
    }
    if (recover && recover(keyNameOf(*address))) {
        return notices << tr("Your key for %1 was missing, and has been recovered from a backup.")
                              .arg(address->origin());
    }
    setAside(pathOf(kMembershipName)); // so that this is said once
    return notices << tr("Your key for %1 is lost. Restore a backup that has it, or join as a new player.")
                          .arg(address->origin());
}

SigningKey Identity::keyFor(const Address& address) const {
    const QString path = pathOf(keyNameOf(address));
    if (const std::optional<SigningKey> key = keyIn(loadObject(path))) {
        return *key;
    }
    // It gets no fingerprint until a server that has it has answered.
    const SigningKey key = SigningKey::generate();
    if (!writeKey(path, address, key, {})) {
        throw InputError(
            tr("Your key cannot be saved in %1.").arg(QDir::toNativeSeparators(folder_)).toStdString());
    }
    return key;
}

std::optional<FormerKey> Identity::formerKey(const Address& address) const {
    const QString pin = pinOf(address);
    if (pin.isEmpty() || loadObject(pathOf(keyNameOf(address))).value("sha256") == pin) {
        return std::nullopt;
    }
    for (const QString& name : keyNames()) {
        const QJsonObject saved = loadObject(pathOf(name));
        if (const std::optional<SigningKey> key = keyIn(saved); key && saved["sha256"] == pin) {
            return FormerKey{saved["origin"].toString(), *key};
        }
    }
    return std::nullopt;
}

bool Identity::saveKey(const Address& address, const SigningKey& key) const {
    const QString path = pathOf(keyNameOf(address));
    const QJsonObject saved = loadObject(path);
    return (textIn(saved, "seed") == key.seed() && saved["sha256"].toString() == pinOf(address)) ||
           writeKey(path, address, key, pinOf(address));
}

bool Identity::save(const Membership& membership) const {
    const QStringList receipt(membership.receipt.begin(), membership.receipt.end());
    return saveObject(pathOf(kMembershipName),
                      {{"address", membership.address.toString()},
                       {"player", QString::fromStdString(membership.session.player)},
                       {"alias", QString::fromStdString(membership.session.alias)},
                       {"credential", QString::fromStdString(membership.credential)},
                       {"join_code", QString::fromStdString(membership.joinCode)},
                       {"receipt", QJsonArray::fromStringList(receipt)},
                       {"server", objectIn(QByteArray::fromStdString(membership.server.encode()))}});
}

void Identity::removeMembership() const {
    QFile::remove(pathOf(kMembershipName));
}

void Identity::removeKey(const SigningKey& key) const {
    for (const QString& name : keyNames()) {
        if (textIn(loadObject(pathOf(name)), "seed") == key.seed()) {
            QFile::remove(pathOf(name));
        }
    }
}

QString Identity::repairFile(const QString& name, const Recover& recover) const {
    const QString aside = QDir::toNativeSeparators(setAside(pathOf(name)));
    const QString notice =
        tr("A file of your rankings identity was damaged, and has been set aside as %1.").arg(aside);
    if (recover && recover(name)) {
        return notice + ' ' + tr("It has been recovered from a backup.");
    }
    return name == kMembershipName
               ? notice + ' ' + tr("Join the server again to carry on as the same player.")
               : notice;
}

/// What a newer version wrote is not for this one to judge.
bool Identity::isSound(const QString& name) const {
    const QJsonObject saved = objectIn(load(pathOf(name)).value_or(""));
    const int version = saved["version"].toInt();
    const bool isWhole = name == kMembershipName ? addressIn(saved).has_value() : keyIn(saved).has_value();
    return version > kVersion || (version == kVersion && isWhole);
}

/// The latest first.
QStringList Identity::keyNames() const {
    QStringList names = QDir(pathOf(kKeysFolder)).entryList({"*.json"}, QDir::Files, QDir::Time);
    for (QString& name : names) {
        name.prepend(kKeysFolder);
    }
    return names;
}

QString Identity::pathOf(const QString& name) const {
    return folder_ + '/' + name;
}

} // namespace orime::client
