#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <QHash>
#include <QString>

#include "generator/formats/puzzle_file.h"

namespace orime {

/// A puzzle with what is slow to work out about it. Every version of a pack shares these, so a change to a
/// pack of any size only copies pointers.
struct KeptPuzzle {
    /// Drops its par: what a file says of that is only a claim.
    explicit KeptPuzzle(Puzzle source, bool asCode = false);

    Puzzle puzzle;
    std::string key;       ///< keyOf its goal
    std::string fileEntry; ///< a code, if it came as one
};

using KeptPuzzlePtr = std::shared_ptr<const KeptPuzzle>;
using KeptPuzzles = std::vector<KeptPuzzlePtr>;

KeptPuzzles keptPuzzlesOf(std::vector<Puzzle> puzzles, bool asCodes = false);

class KeptPack;
using KeptPackPtr = std::shared_ptr<const KeptPack>;

/// A pack as the library holds it or, with no id, some puzzles on their way to a pack or a file. Immutable,
/// so that screens and threads can share it.
class KeptPack {
public:
    static constexpr QStringView kImportedPrefix = u"imported-";

    KeptPack(QString packId, std::string packName, KeptPuzzles contents,
             std::vector<CarriedPuzzle> foreign = {});
    /// Slow for a large pack.
    KeptPack(QString packId, Pack pack);
    KeptPack(const KeptPack&) = delete;
    KeptPack& operator=(const KeptPack&) = delete;
    ~KeptPack();

    /// With no id. One puzzle alone goes by its own name.
    static KeptPackPtr selection(KeptPuzzles puzzles, const QString& name = {});

    KeptPackPtr with(KeptPuzzles contents) const;
    KeptPackPtr named(std::string newName) const;

    /// Slow for a large pack.
    Pack contents() const;
    /// Throws InputError if it is too large.
    QByteArray file() const;

    int size() const { return static_cast<int>(puzzles.size()); }
    const Puzzle& at(std::size_t place) const { return puzzles.at(place)->puzzle; }
    /// Of the first puzzle with that key.
    std::optional<std::size_t> placeOf(std::string_view key) const;
    /// For each target that both have, its first place there and its first place here. It goes through the
    /// smaller of the two, and is in the order of the places there.
    std::vector<std::pair<std::size_t, std::size_t>> placesSharedWith(const KeptPack& other) const;
    bool hasATargetTwice() const { return places().size() < size(); }
    /// Gets a large pack ready for placeOf() on another thread.
    static void findPlacesAhead(const KeptPackPtr& pack);
    /// The puzzle whose name or folds would be lost by keeping that one here, where a target is held only
    /// once.
    const Puzzle* replacedBy(const KeptPuzzle& newcomer) const;

    bool isImported() const;
    bool isMyPuzzles() const;
    bool isOpenedPuzzles() const;
    /// One that the player has made, to fill and to name.
    bool isOwnPack() const { return !isMyPuzzles() && !isImported(); }
    /// Whether single puzzles may be taken out. Another's pack stays whole.
    bool allowsRemoving() const { return !isImported() || isOpenedPuzzles(); }
    QString title() const;

    QString id;
    std::string name;
    KeptPuzzles puzzles;
    std::vector<CarriedPuzzle> carried;

private:
    const QHash<std::string_view, std::size_t>& places() const;

    mutable std::once_flag placesAreFound_;
    mutable QHash<std::string_view, std::size_t> places_;
};

} // namespace orime
