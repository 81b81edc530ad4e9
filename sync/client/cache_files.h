#pragma once

#include <optional>

#include <QByteArray>
#include <QStringList>

// The files in which the client keeps copies of rankings and groups. Losing one loses nothing.
namespace orime::client {

/// All of it or nothing, readable by the user alone, with any missing folders. False if it failed.
bool savePrivately(const QString& path, const QByteArray& bytes);

/// Nothing if it is missing, unreadable, or larger than any file of ours.
std::optional<QByteArray> load(const QString& path);

/// Removes the files that match, and then the folder if it is empty.
void removeFiles(const QString& folder, const QStringList& patterns);

/// A few letters that are safe in a file's name, and differ for different bytes.
QString nameFor(const QByteArray& bytes);

} // namespace orime::client
