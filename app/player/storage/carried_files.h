#pragma once

#include <array>
#include <map>

#include <QByteArray>
#include <QDir>
#include <QStringList>

// The files that travel with a backup. Reading and writing throw StorageError.
namespace orime {

inline constexpr auto kSyncFolder = "sync";
inline constexpr auto kPuzzlesFolder = "puzzles";
inline constexpr std::array kCarriedFolders{kSyncFolder, kPuzzlesFolder};

inline constexpr auto kMembershipFile = "sync/membership.json";

/// Contents by name, such as "puzzles/mine.orime".
using Files = std::map<QString, QByteArray>;

struct FoundFiles {
    Files files;
    QStringList unreadable; ///< each as "path: cause"
};

FoundFiles findCarriedFiles(const QDir& profile);

bool liesInACarriedFolder(const QString& name);

/// A private key, in use or not.
bool isKeyFile(const QString& name);

/// False for a key or a membership that was cut short.
bool isWhole(const QString& name, const QByteArray& content);

/// Equal for two files of one key, whatever else they record.
QByteArray secretOf(const QByteArray& keyFile);

/// A few letters that are safe in a file's name, and differ for different contents.
QString digestOf(const QByteArray& content);

QByteArray readFile(const QString& path);

/// Whole or not at all, and for its owner alone, since a private key may be in it.
void writePrivateFile(const QString& path, const QByteArray& content);

/// True for a link that leads nowhere, too.
bool isTaken(const QString& path);

} // namespace orime
