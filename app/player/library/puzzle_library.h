#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <QHash>
#include <QObject>

#include "app/player/async/background.h"
#include "generator/formats/puzzle_file.h"

namespace orime {

class Store;

/// A pack as the library holds it. Immutable, so that screens and threads can share it.
struct KeptPack {
    /// Drops every par: what a file says of it is only a claim.
    KeptPack(QString packId, Pack contents);

    QString id;
    Pack pack;
    std::vector<std::string> keys; ///< keyOf each puzzle's goal

    bool isImported() const;
    bool isMyPuzzles() const;
    bool isOpenedPuzzles() const;
    /// One that the player has made, to fill and to name.
    bool isOwnPack() const { return !isMyPuzzles() && !isImported(); }
    /// Whether single puzzles may be taken out. Another's pack stays whole.
    bool allowsRemoving() const { return !isImported() || isOpenedPuzzles(); }
    QString title() const;
};

using KeptPackPtr = std::shared_ptr<const KeptPack>;

/// What a player has made and gathered: "My puzzles", their packs, the imported ones, and the studio's
/// drafts. A change that would make a pack too large for a file throws InputError, and changes nothing.
class PuzzleLibrary : public QObject {
    Q_OBJECT

public:
    static constexpr QStringView kMyPuzzles = u"mine";
    /// Those that were opened one at a time. It counts as imported.
    static constexpr QStringView kOpenedPuzzles = u"imported-opened";

    explicit PuzzleLibrary(Store& store);

    /// The packs are read and sorted in the background.
    bool isLoading() const { return loading_.isRunning(); }

    /// "My puzzles", then the others by name.
    const std::vector<KeptPackPtr>& packs() const { return packs_; }

    /// Null if there is none.
    KeptPackPtr find(const QString& id) const;

    /// Gives the new pack's id.
    QString createPack(const QString& name);
    void rename(const QString& id, const QString& name);
    void removePack(const QString& id);

    /// Adds each puzzle at the end, or in place of one with the same goal.
    void keep(const QString& id, const Puzzle& puzzle) { keep(id, std::vector{puzzle}); }
    void keep(const QString& id, const std::vector<Puzzle>& puzzles);
    /// The puzzle takes the place of the one with that goal, or goes at the end if that has gone.
    void replace(const QString& id, const Goal& old, const Puzzle& puzzle);
    void remove(const QString& id, const std::vector<Puzzle>& puzzles);

    /// Puts the puzzles together, in their present order, after that many of the others.
    void move(const QString& id, const std::vector<Puzzle>& puzzles, int place);

    /// Puts it first among the opened puzzles.
    void noteOpened(const Puzzle& puzzle);

    /// The pack under an id that its contents decide, so that importing it twice keeps it once.
    static KeptPackPtr asImported(Pack pack);

    /// Lists the pack, and stores these bytes for it: its puzzleFileOf(), which any thread may have made.
    void adopt(const KeptPackPtr& kept, const QByteArray& file);

    /// Whether that puzzle came into one of the player's own packs from someone else.
    bool isBorrowed(const std::string& key) const;
    void noteBorrowed(const std::string& key);

    /// What the studio has kept under that name. An empty text is no draft.
    QString draft(const QString& name) const;
    void setDraft(const QString& name, const QString& text);

signals:
    void changed();
    /// A pack has just been imported, and is listed.
    void imported(const QString& id);

private:
    void reload();
    void edit(const QString& id, const std::function<void(Pack&)>& change);
    void forget(const QString& id);
    void place(KeptPackPtr kept);
    void save(const QString& id, const QByteArray& file);

    Store& store_;
    std::vector<KeptPackPtr> packs_;
    QHash<QString, KeptPackPtr> byId_;
    Background loading_;
};

} // namespace orime
