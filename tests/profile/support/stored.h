#pragma once

#include <map>
#include <set>
#include <string>

#include <QStringList>

// What lies on the disk, in forms that compare and print.
namespace orime::test {

/// Every file under the folder by its relative path, and every link with where it leads.
std::map<std::string, std::string> filesUnder(const QString& folder);

/// Every row of those tables, without the ids of wins.
std::multiset<std::string> rowsOf(const QString& databaseFile, const QStringList& tables);

inline const QStringList kProgressTables{"open_attempts", "wins", "stars", "dailies", "hints", "rated_games"};

inline const QStringList kOtherTables{"settings", "packs", "drafts", "keys", "membership", "unsent_logs"};

} // namespace orime::test
