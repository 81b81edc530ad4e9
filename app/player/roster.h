#pragma once

#include <optional>
#include <set>
#include <vector>

#include <QCoreApplication>
#include <QDir>

namespace orime {

/// A player on this computer. The first is number 1.
struct RosterEntry {
    int number = 1;
    QString name;
    QString folder;
    bool goesByNumber = false; ///< no name has been chosen

    bool operator==(const RosterEntry&) const = default;
};

/// The players of one profile folder. That folder is the first player's own, and the others lie inside it.
/// The folders are the only list, so there is none to damage. A change throws InputError, translated, if it
/// is not allowed, and StorageError if the disk refuses it.
class Roster {
    Q_DECLARE_TR_FUNCTIONS(Roster)

public:
    static constexpr int kLongestName = 40;

    explicit Roster(const QString& folder);

    /// In the order in which they came. There is always one.
    std::vector<RosterEntry> players() const;
    /// A profile that was copied here alone brings its name along.
    RosterEntry entryOf(int number) const;
    /// Who played last.
    RosterEntry latest() const;
    void setLatest(const RosterEntry& player) const;

    RosterEntry add(const QString& name) const;
    /// The player of that name, in any letter case, who is added if need be.
    RosterEntry findOrAdd(const QString& name) const;
    void rename(const RosterEntry& player, const QString& name) const;
    /// Moves the player's files aside, and gives their new folder. They must not be open.
    QString remove(const RosterEntry& player) const;

private:
    std::set<int> numbers() const;
    int latestNumber() const;
    std::optional<RosterEntry> find(const QString& name) const;
    QDir folderOf(int number) const;
    QStringList filesOfFirst() const;

    QDir first_;
    QDir others_;
};

} // namespace orime
