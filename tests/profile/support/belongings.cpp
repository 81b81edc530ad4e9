#include "tests/profile/support/belongings.h"

#include <QCoreApplication>
#include <QDir>

#include <nlohmann/json.hpp>

#include "geometry/notation.h"
#include "sync/client/cache_files.h"

namespace orime::test {

QByteArray packFile(const std::string& name, const QStringList& puzzles) {
    Pack pack{.name = name};
    for (const QString& puzzle : puzzles) {
        pack.puzzles.push_back(openPuzzle(puzzle.section(':', 0, 0).toStdString()));
        pack.puzzles.back().name = puzzle.section(':', 1).toStdString();
    }
    return QByteArray::fromStdString(puzzleFileOf(pack));
}

void putPack(Profile& profile, const QString& id, const QByteArray& file) {
    profile.library().adopt(std::make_shared<KeptPack>(id, parsePack(file.toStdString())), file);
}

std::vector<std::string> packsOf(Profile& profile) {
    while (profile.library().isLoading()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    std::vector<std::string> packs;
    for (const KeptPackPtr& kept : profile.library().packs()) {
        std::string text = kept->name + ':';
        for (const Puzzle& puzzle : kept->contents().puzzles) {
            text += ' ' + toString(puzzle.solution.value()) + '=' + puzzle.name;
        }
        if (!kept->puzzles.empty()) {
            packs.push_back(text);
        }
    }
    return packs;
}

protocol::SigningKey keyNamed(const std::string& word) {
    return protocol::SigningKey::fromSeed(protocol::toBase64(protocol::sha256(word)));
}

void joinAs(Profile& profile, const std::string& word, const QString& origin) {
    profile.account().change([&](client::Account& account) {
        account.setMembership(
            client::Membership{client::Address::parse(origin), keyNamed(word), {word, word}});
    });
}

std::string memberIn(Profile& profile) {
    const std::optional<client::Membership>& membership = profile.account().account().membership;
    return membership ? membership->session.player : "";
}

std::vector<std::string> keysOf(Profile& profile, const std::vector<std::string>& words) {
    std::vector<std::string> keys;
    for (const client::ServerKey& key : profile.account().account().keys) {
        const auto word = std::ranges::find(words, key.key, keyNamed);
        keys.push_back(key.origin.toStdString() + ' ' + (word == words.end() ? "?" : *word));
    }
    return keys;
}

QString writeReleasedIdentity(const QString& folder, const std::string& word, const QString& origin) {
    const auto put = [&](const QString& name, nlohmann::json fields) {
        fields["version"] = 1;
        client::savePrivately(QDir(folder).filePath(name), QByteArray::fromStdString(fields.dump()));
    };
    const QString keyName = "sync/keys/" + client::nameFor(origin.toUtf8()) + ".json";
    put(keyName, {{"origin", origin.toStdString()}, {"seed", keyNamed(word).seed()}, {"sha256", ""}});
    put("sync/membership.json",
        {{"address", "https://" + origin.toStdString() + '/'},
         {"player", word},
         {"alias", word},
         {"credential", "c"},
         {"join_code", "7b"},
         {"receipt", {"2026-12-24-0000-0123"}},
         {"server", {{"name", "Club"}, {"modes", {"tone"}}, {"features", {"groups"}}}}});
    return keyName;
}

} // namespace orime::test
