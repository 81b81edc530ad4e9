#include "app/player/storage/pack_merging.h"

#include <algorithm>

#include <QCoreApplication>

#include "generator/formats/puzzle_file.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

/// Before a pack's id, it makes the id of the pack that holds a backup's version of it.
constexpr QStringView kBesidePrefix = u"backup-of-";

/// Adds the puzzles that it lacks. False if the other still has something that it has not: a name, or folds.
bool addPuzzles(Pack& pack, const Pack& other) {
    std::map<std::string, Puzzle> known;
    for (const Puzzle& puzzle : pack.puzzles) {
        known.emplace(keyOf(*puzzle.goal), puzzle);
    }
    bool holdsAll = pack.name == other.name;
    for (const Puzzle& puzzle : other.puzzles) {
        const auto [same, isNew] = known.emplace(keyOf(*puzzle.goal), puzzle);
        if (isNew) {
            pack.puzzles.push_back(puzzle);
        }
        holdsAll = holdsAll && same->second.name == puzzle.name && same->second.solution == puzzle.solution;
    }
    return holdsAll && std::ranges::all_of(other.carried, [&](const CarriedPuzzle& puzzle) {
               return std::ranges::count(pack.carried, puzzle.json, &CarriedPuzzle::json) > 0;
           });
}

class PackMerger {
    Q_DECLARE_TR_FUNCTIONS(PackMerger)

public:
    explicit PackMerger(PackFiles ours) : packs_(std::move(ours)) {}

    void add(const QString& id, const QByteArray& theirs) {
        if (packs_.emplace(id, theirs).first->second == theirs || join(id, theirs)) {
            return;
        }
        // A version of a version gets no pack of its own, or two computers would breed them without end.
        if (!id.startsWith(kBesidePrefix)) {
            keepBeside(kBesidePrefix.toString() + id, theirs);
        }
    }

    const PackFiles& packs() const { return packs_; }

    QStringList notes() const {
        return keptBeside_ == 0 ? QStringList()
                                : QStringList{tr("%n pack(s) had been changed on both sides. The backup’s "
                                                 "version is kept as a pack of its own.",
                                                 nullptr, keptBeside_)};
    }

private:
    /// True if the pack with that id then holds all that theirs does.
    bool join(const QString& id, const QByteArray& theirs) {
        try {
            Pack pack = parsePack(packs_.at(id).toStdString());
            const std::size_t before = pack.puzzles.size();
            const bool holdsAll = addPuzzles(pack, parsePack(theirs.toStdString()));
            if (pack.puzzles.size() > before) {
                packs_[id] = QByteArray::fromStdString(puzzleFileOf(pack));
            }
            return holdsAll;
        } catch (const InputError&) {
            return false; // one cannot be read, or both together are too large
        }
    }

    /// Their latest version leads there, and puzzles that only an earlier one had stay behind it.
    void keepBeside(const QString& id, const QByteArray& theirs) {
        const QByteArray earlier = std::exchange(packs_[id], renamed(theirs));
        join(id, earlier);
        keptBeside_ += packs_.at(id) == earlier ? 0 : 1;
    }

    static QByteArray renamed(const QByteArray& file) {
        constexpr int kLongestStem = 100; // so that the name still fits in a file
        try {
            Pack pack = parsePack(file.toStdString());
            const QString stem = QString::fromStdString(pack.name).left(kLongestStem);
            pack.name =
                (stem.isEmpty() ? tr("From a backup") : tr("%1 (from a backup)").arg(stem)).toStdString();
            return QByteArray::fromStdString(puzzleFileOf(pack));
        } catch (const InputError&) {
            return file;
        }
    }

    PackFiles packs_;
    int keptBeside_ = 0;
};

} // namespace

MergedPacks mergePacks(const PackFiles& ours, const PackFiles& theirs) {
    PackMerger merger(ours);
    for (const auto& [id, file] : theirs) {
        merger.add(id, file);
    }
    PackFiles changed = merger.packs();
    std::erase_if(changed, [&](const auto& pack) {
        return ours.contains(pack.first) && ours.at(pack.first) == pack.second;
    });
    return {changed, merger.notes()};
}

} // namespace orime
