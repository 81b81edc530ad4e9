#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <QHash>
#include <QObject>
#include <QStringList>

#include "app/player/background.h"
#include "generator/formats/puzzle_file.h"

namespace orime {

/// A pack as the library holds it. Immutable, so that screens and threads can share it.
struct KeptPack {
    /// Drops every par: what a file says of it is only a claim.
    KeptPack(QString file, Pack contents);

    QString id; ///< its file, within the library's folder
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

/// "My puzzles", the player's packs and the imported ones, each an `.orime` file under one folder.
///
/// A change is made to the file as it is on disk, under a lock, so two windows keep each other's work. One
/// that fails throws InputError, and changes nothing.
class PuzzleLibrary : public QObject {
    Q_OBJECT

public:
    static constexpr QStringView kMyPuzzles = u"mine.orime";
    /// Those that were opened one at a time. It counts as imported.
    static constexpr QStringView kOpenedPuzzles = u"imported-opened.orime";

    explicit PuzzleLibrary(QString folder);

    /// Reads and sorts the folder in the background.
    void reload();
    bool isLoading() const { return loading_.isRunning(); }

    /// "My puzzles", then the others by name.
    const std::vector<KeptPackPtr>& packs() const { return packs_; }

    /// Null if there is none.
    KeptPackPtr find(const QString& id) const;

    /// Why some files could not be read. They are left as they are.
    const QStringList& faults() const { return faults_; }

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

    /// Writes a pack's file, on any thread. Then have it listed with adopt().
    static void save(const QString& folder, const KeptPack& kept);
    void adopt(const KeptPackPtr& kept);

    /// Saves an imported pack again under that name. Only an import changes such a file, so it is not read.
    void renameImported(const KeptPack& kept, const std::string& name);

    const QString& folder() const { return folder_; }

signals:
    void changed();
    /// A pack has just been imported, and is listed.
    void imported(const QString& id);

private:
    void edit(const QString& id, const std::function<void(Pack&)>& change);
    void forget(const QString& id);
    void place(KeptPackPtr kept);
    void announceChange();

    QString folder_;
    std::vector<KeptPackPtr> packs_;
    QHash<QString, KeptPackPtr> byId_;
    QStringList faults_;
    Background loading_;
};

/// A QString names a file in Unicode on every platform.
Pack readPack(const QString& path);

} // namespace orime
