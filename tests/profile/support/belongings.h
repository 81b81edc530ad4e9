#pragma once

#include <string>
#include <vector>

#include "app/player/profile/profile.h"
#include "sync/client/account.h"

// A player's packs and identity: put into a profile, or into the files in which 1.0.0 and 1.1.0 kept them.
namespace orime::test {

/// The file of a pack of Shape puzzles, each given as "folds" or "folds:name".
QByteArray packFile(const std::string& name, const QStringList& puzzles);

void putPack(Profile& profile, const QString& id, const QByteArray& file);

/// Waits for the library. Each pack that has puzzles, as "name: folds=name …".
std::vector<std::string> packsOf(Profile& profile);

/// The same key for the same word.
protocol::SigningKey keyNamed(const std::string& word);

/// With the key of that word, which is also the player's id and alias.
void joinAs(Profile& profile, const std::string& word, const QString& origin = "a.example:443");

/// The player's id; empty unless they have joined.
std::string memberIn(Profile& profile);

/// Each as "origin word", in their order. The words are looked for among these.
std::vector<std::string> keysOf(Profile& profile, const std::vector<std::string>& words);

/// As joinAs(), in a folder that 1.1.0 would read. Gives the name of the key's file.
QString writeReleasedIdentity(const QString& folder, const std::string& word,
                              const QString& origin = "a.example:443");

} // namespace orime::test
