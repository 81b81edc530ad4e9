#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <QHash>
#include <QObject>

#include "app/player/async/background.h"
#include "app/player/library/chores.h"
#include "app/player/library/kept_pack.h"

namespace orime {

class Store;

/// What a player has made and gathered: "My puzzles", their packs, the imported ones, and the studio's
/// drafts. A change that would make a pack too large for a file throws InputError, and changes nothing.
class PuzzleLibrary : public QObject {
    Q_OBJECT

public:
    static constexpr QStringView kMyPuzzles = u"mine";
    /// Those that were opened one at a time. It counts as imported.
    static constexpr QStringView kOpenedPuzzles = u"imported-opened";

    explicit PuzzleLibrary(Store& store);
    ~PuzzleLibrary() override;

    /// The packs are read and sorted in the background. A change to a large one waits for that.
    bool isLoading() const { return loading_.isRunning(); }

    /// "My puzzles", then the others by name.
    const std::vector<KeptPackPtr>& packs() const { return packs_; }

    /// Null if there is none.
    KeptPackPtr find(const QString& id) const;
    KeptPackPtr myPuzzles() const { return find(kMyPuzzles.toString()); }
    bool isInMyPuzzles(const Goal& goal) const { return myPuzzles()->placeOf(keyOf(goal)).has_value(); }

    /// Gives the new pack's id.
    QString createPack(const QString& name);
    void rename(const QString& id, const QString& name);
    void removePack(const QString& id);

    /// Adds each puzzle at the end, or in place of one with the same goal.
    void keep(const QString& id, const Puzzle& puzzle) {
        keep(id, KeptPack::selection(keptPuzzlesOf({puzzle})));
    }
    void keep(const QString& id, const KeptPackPtr& puzzles);
    void keepInMyPuzzles(Puzzle puzzle, const QString& name);
    /// The puzzle takes the place of the one with that goal, or goes at the end if that has gone.
    void replace(const QString& id, const Goal& old, const Puzzle& puzzle);
    /// Here and in move(), the puzzles are some of the pack's, in its order.
    void remove(const QString& id, const KeptPackPtr& puzzles);

    /// Puts the puzzles together, in their present order, after that many of the others.
    void move(const QString& id, const KeptPackPtr& puzzles, int place);

    /// Puts it first among the opened puzzles.
    void noteOpened(const Puzzle& puzzle);

    /// The pack under an id that its contents decide, so that importing it twice keeps it once.
    static KeptPackPtr asImported(Pack pack);

    /// Lists the pack, and stores these bytes for it: its file(), which any thread may have made.
    void adopt(const KeptPackPtr& kept, const QByteArray& file);

    /// Whether that puzzle came into one of the player's own packs from someone else.
    bool isBorrowed(const std::string& key) const;
    void noteBorrowed(const std::string& key);

    Chores& chores() { return chores_; }

    /// What the studio has kept under that name. An empty text is no draft.
    QString draft(const QString& name) const;
    void setDraft(const QString& name, const QString& text);

signals:
    void changed();
    /// A pack has just been imported, and is listed.
    void imported(const QString& id);

private:
    using Change = std::function<KeptPackPtr(const KeptPack&)>;

    void reload();
    void edit(const QString& id, const Change& change);
    void applyChange(const QString& id, const Change& change);
    void applyWaitingChanges();
    void forget(const QString& id);
    void place(KeptPackPtr kept);
    void save(const QString& id, const QByteArray& file);

    Store& store_;
    std::vector<KeptPackPtr> packs_;
    QHash<QString, KeptPackPtr> byId_;
    Background loading_;
    std::vector<std::pair<QString, Change>> waitingForLoading_; ///< with the ids of their packs
    Chores chores_;
};

} // namespace orime
