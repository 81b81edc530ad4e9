#include "app/player/storage/loose_files.h"

#include <QJsonDocument>
#include <QJsonObject>

#include "app/input/causes.h"
#include "app/player/storage/reader.h"
#include "app/player/storage/writing.h"
#include "generator/formats/puzzle_file.h"
#include "sync/client/answer.h"
#include "sync/client/cache_files.h"

namespace orime {
namespace {

constexpr QStringView kMembershipFile = u"sync/membership.json";
constexpr QStringView kKeysFolder = u"sync/keys/";
constexpr QStringView kPackEnding = u".orime";

std::string textIn(const QJsonObject& object, const char* name) {
    return object[name].toString().toStdString();
}

/// Sorts the files into packs and an account. Each call that reads one throws InputError.
class LooseReader {
    Q_DECLARE_TR_FUNCTIONS(LooseReader)

public:
    /// In the order of their names, which puts keys before the membership, and that before the logs.
    void read(const QString& name, const QByteArray& content) {
        if (name.startsWith("puzzles/") && name.count('/') == 1 &&
            name.endsWith(kPackEnding, Qt::CaseInsensitive)) {
            parsePack(content.toStdString());
            packs[name.section('/', 1).chopped(kPackEnding.size())] = content;
        } else if (name.startsWith(kKeysFolder)) {
            readKey(name, objectIn(content));
        } else if (name == kMembershipFile) {
            readMembership(objectIn(content));
        } else if (name.endsWith(".log-v1")) {
            readLog(protocol::LogRequest::parse(content.toStdString()));
        } else if (name.endsWith(".refused-v1")) {
            readRefusal(QFileInfo(name).baseName(), content.toStdString());
        } else if (!name.startsWith("sync/rankings/") && !name.startsWith("sync/membership.json.")) {
            throw InputError(tr("it is not one of the game’s files").toStdString());
        }
    }

    PackFiles packs;
    client::Account account;

private:
    static QJsonObject objectIn(const QByteArray& content) {
        const QJsonObject object = QJsonDocument::fromJson(content).object();
        if (object["version"].toInt() != 1) {
            throw InputError(tr("it is damaged").toStdString());
        }
        return object;
    }

    /// One that was not in use has the name of the one that was, and more, so it comes after it.
    void readKey(const QString& name, const QJsonObject& saved) {
        const client::ServerKey key{saved["origin"].toString(),
                                    protocol::SigningKey::fromSeed(textIn(saved, "seed")),
                                    QByteArray::fromHex(saved["sha256"].toString().toLatin1())};
        account = account.backedBy({.keys = {key}});
        keysByFile_.emplace(name, key.key);
    }

    void readMembership(const QJsonObject& saved) {
        const auto address = client::Address::parse(saved["address"].toString());
        const auto key =
            keysByFile_.find(kKeysFolder.toString() + client::nameFor(address.origin().toUtf8()) + ".json");
        if (key == keysByFile_.end()) {
            throw InputError(tr("its key is missing").toStdString());
        }
        const QStringList receipt = saved["receipt"].toVariant().toStringList();
        // Orime 1.0 did not ask what a server offers.
        const QByteArray server = saved["server"].isObject()
                                      ? QJsonDocument(saved["server"].toObject()).toJson()
                                      : R"({"name": "", "modes": ["shape", "colour"], "features": []})";
        account.setMembership(client::Membership{.address = address,
                                                 .key = key->second,
                                                 .session = {textIn(saved, "player"), textIn(saved, "alias")},
                                                 .credential = textIn(saved, "credential"),
                                                 .receipt = {receipt.begin(), receipt.end()},
                                                 .server = protocol::ServerInfo::parse(server.toStdString()),
                                                 .joinCode = textIn(saved, "join_code")});
    }

    /// With no membership there is nobody to send it to, and the wins have its moves.
    void readLog(protocol::LogRequest request) {
        if (!account.membership) {
            return;
        }
        request.player = account.membership->session.player;
        if (const client::NamedLog log(std::move(request)); !account.membership->receipt.contains(log.name)) {
            account.unsent.emplace(log.name, log);
        }
    }

    void readRefusal(const QString& log, const std::string& problem) {
        client::dateOfLog(log); // which throws if the name is none of ours
        // Orime 1.0 also took a proxy's error page for a refusal.
        if (account.membership &&
            client::Answer{statusOf(protocol::Code::Malformed), problem}.isFinalRefusal()) {
            account.refusals[log] = problem;
        }
    }

    std::map<QString, protocol::SigningKey> keysByFile_;
};

} // namespace

bool holdsIdentity(const QString& name) {
    return name == kMembershipFile || (name.startsWith(kKeysFolder) && name.endsWith(".json"));
}

QStringList takeInLooseFiles(Database& database, const LooseFiles& files, Upgrade& upgrade) {
    LooseReader reader;
    QStringList taken;
    for (const auto& [name, content] : files) {
        try {
            reader.read(name, content);
            taken << name;
        } catch (const InputError& error) {
            upgrade.unread << name + ": " + causeOf(error);
            upgrade.hasLostIdentity = upgrade.hasLostIdentity || holdsIdentity(name);
        }
    }
    for (const auto& [id, file] : reader.packs) {
        writePack(database, id, file);
    }
    writeAccount(database, Reader(database).account().backedBy(reader.account));
    return taken;
}

} // namespace orime
