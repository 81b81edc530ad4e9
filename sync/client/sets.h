#pragma once

#include <map>
#include <string>
#include <vector>

#include "sync/client/groups.h"
#include "sync/protocol/set_answers.h"

namespace orime::client {

struct GroupSet : protocol::ListedSet {
    std::string group;
    std::string groupName;

    bool operator==(const GroupSet&) const = default;
};

/// The sets of the player's groups, by the server's last word, which may be from an earlier start. Each
/// `done` is called once, unless its context is gone by then. Every change is safe to try again.
class Sets : public QObject {
    Q_OBJECT

public:
    using OnMoves = std::function<void(const protocol::SetMoves&, const QString& trouble)>;

    Sets(Link& link, Groups& groups);

    /// Group by group, and in each the newest first.
    const std::vector<GroupSet>& all() const { return sets_; }

    /// Null if there is none, and good until changed().
    const GroupSet* find(const std::string& id) const;

    /// Asks for the groups, and then for the sets of each. `done` is told of the first trouble.
    void refresh(QObject* context, const Done& done);
    /// Asks for one group's.
    void fetch(const std::string& group, QObject* context, const Done& done);

    void give(const std::string& group, const protocol::SetContents& contents, QObject* context,
              const Done& done);
    void erase(const GroupSet& set, QObject* context, const Done& done);

    /// The members' logs at one puzzle, counted from 1. No copy of them is kept.
    void fetchMoves(const GroupSet& set, int puzzle, QObject* context, const OnMoves& done);

signals:
    void changed();

private:
    void fetchEach(std::vector<protocol::Group> groups, QObject* context, const Done& done);
    void gather();

    Link& link_;
    Groups& groups_;
    std::map<std::string, protocol::SetList> lists_; ///< by group
    std::vector<GroupSet> sets_;
    int listsAsked_ = 0;
    std::map<std::string, int>
        listShown_; ///< answers may overtake each other, and an earlier one must not undo a later
};

} // namespace orime::client
