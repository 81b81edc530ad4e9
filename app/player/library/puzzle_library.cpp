#include "app/player/library/puzzle_library.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>
#include <utility>

#include <QCryptographicHash>
#include <QUuid>

#include "app/input/causes.h"
#include "app/player/storage/store.h"
#include "app/player/storage/writing.h"
#include "generator/formats/safe_name.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

struct Listing {
    std::vector<KeptPackPtr> packs;
    QHash<QString, KeptPackPtr> byId;
    std::map<QString, std::string> unreadable; ///< causes, by id
};

using PackOrder = std::tuple<bool, bool, QString, QString>;

PackOrder orderOf(const KeptPackPtr& kept) {
    return {!kept->isMyPuzzles(), kept->isImported(), kept->title().toCaseFolded(), kept->id};
}

/// "My puzzles" is listed even while it is not stored.
KeptPackPtr noPuzzlesOfMine() {
    return std::make_shared<KeptPack>(PuzzleLibrary::kMyPuzzles.toString(), Pack());
}

Listing list(const PackFiles& files, const std::stop_token& stop) {
    Listing listing;
    listing.byId[PuzzleLibrary::kMyPuzzles.toString()] = noPuzzlesOfMine();
    for (const auto& [id, file] : files) {
        if (stop.stop_requested()) {
            break;
        }
        try {
            listing.byId.insert(id, std::make_shared<KeptPack>(id, parsePack(file.toStdString())));
        } catch (const InputError& error) {
            listing.unreadable[id] = error.what();
        }
    }
    std::map<PackOrder, KeptPackPtr> sorted;
    for (const KeptPackPtr& kept : std::as_const(listing.byId)) {
        sorted.emplace(orderOf(kept), kept);
    }
    for (const auto& [order, kept] : sorted) {
        listing.packs.push_back(kept);
    }
    return listing;
}

struct Parting {
    KeptPuzzles taken;
    KeptPuzzles left;
};

/// Takes puzzles with the targets of those wanted out of the pack, which has them in the same order.
Parting takeOut(const KeptPack& pack, const KeptPuzzles& wanted) {
    Parting parting;
    parting.taken.reserve(wanted.size());
    parting.left.reserve(pack.puzzles.size() + 1);
    for (const KeptPuzzlePtr& kept : pack.puzzles) {
        const std::size_t next = parting.taken.size();
        const bool isWanted =
            next < wanted.size() && (wanted[next] == kept || wanted[next]->key == kept->key);
        (isWanted ? parting.taken : parting.left).push_back(kept);
    }
    return parting;
}

} // namespace

PuzzleLibrary::PuzzleLibrary(Store& store) : store_(store) {
    place(noPuzzlesOfMine());
    connect(&store, &Store::reloaded, this, &PuzzleLibrary::reload);
    if (!store.memory().packs.empty()) {
        reload();
    }
}

PuzzleLibrary::~PuzzleLibrary() {
    blockSignals(true);
    // With no listing to wait for, each change reads its pack by itself.
    applyWaitingChanges();
}

void PuzzleLibrary::reload() {
    loading_.run([files = store_.memory().packs](const std::stop_token& stop) { return list(files, stop); },
                 [this](Listing listing) {
                     packs_ = std::move(listing.packs);
                     byId_ = std::move(listing.byId);
                     for (const auto& pack : listing.unreadable) {
                         store_.memory().packs.erase(pack.first);
                         store_.setAside(
                             [pack](Database& database) { setAsidePack(database, pack.first, pack.second); });
                     }
                     applyWaitingChanges();
                     emit changed();
                 });
}

KeptPackPtr PuzzleLibrary::find(const QString& id) const {
    return byId_.value(id);
}

QString PuzzleLibrary::createPack(const QString& name) {
    QString id = QStringLiteral("pack-") + QUuid::createUuid().toString(QUuid::Id128);
    rename(id, name);
    return id;
}

void PuzzleLibrary::rename(const QString& id, const QString& name) {
    edit(id, [name](const KeptPack& pack) { return pack.named(safeName(name.toStdString())); });
}

void PuzzleLibrary::removePack(const QString& id) {
    std::erase_if(waitingForLoading_, [&](const auto& waiting) { return waiting.first == id; });
    forget(id);
    if (!myPuzzles()) {
        place(noPuzzlesOfMine());
    }
    save(id, {});
}

void PuzzleLibrary::keep(const QString& id, const KeptPackPtr& puzzles) {
    edit(id, [puzzles](const KeptPack& pack) {
        KeptPuzzles all = pack.puzzles;
        all.reserve(all.size() + puzzles->puzzles.size());
        const auto shared = pack.placesSharedWith(*puzzles);
        auto twin = shared.begin();
        for (std::size_t i = 0; i < puzzles->puzzles.size(); ++i) {
            const KeptPuzzlePtr& kept = puzzles->puzzles[i];
            if (twin != shared.end() && twin->first == i) {
                all[twin++->second] = kept;
            } else if (!puzzles->hasATargetTwice() || puzzles->placeOf(kept->key) == i) {
                all.push_back(kept);
            }
        }
        return pack.with(std::move(all));
    });
}

void PuzzleLibrary::keepInMyPuzzles(Puzzle puzzle, const QString& name) {
    puzzle.name = safeName(name.toStdString());
    keep(kMyPuzzles.toString(), puzzle);
}

void PuzzleLibrary::replace(const QString& id, const Goal& old, const Puzzle& puzzle) {
    edit(id, [oldKey = keyOf(old), kept = keptPuzzlesOf({puzzle}).front()](const KeptPack& pack) {
        KeptPuzzles all = oldKey == kept->key ? pack.puzzles : takeOut(pack, {kept}).left;
        const auto found = std::ranges::find(all, oldKey, &KeptPuzzle::key);
        (found == all.end() ? all.emplace_back() : *found) = kept;
        return pack.with(std::move(all));
    });
}

void PuzzleLibrary::remove(const QString& id, const KeptPackPtr& puzzles) {
    edit(id, [puzzles](const KeptPack& pack) { return pack.with(takeOut(pack, puzzles->puzzles).left); });
}

void PuzzleLibrary::move(const QString& id, const KeptPackPtr& puzzles, int place) {
    edit(id, [puzzles, place](const KeptPack& pack) {
        auto [moved, all] = takeOut(pack, puzzles->puzzles);
        all.insert(all.begin() + std::clamp<std::ptrdiff_t>(place, 0, std::ssize(all)),
                   std::move_iterator(moved.begin()), std::move_iterator(moved.end()));
        return pack.with(std::move(all));
    });
}

void PuzzleLibrary::noteOpened(const Puzzle& puzzle) {
    edit(kOpenedPuzzles.toString(), [kept = keptPuzzlesOf({puzzle}).front()](const KeptPack& pack) {
        auto [earlier, all] = takeOut(pack, {kept});
        // A code has no name, and must not take away the one that a file gave.
        all.insert(all.begin(), kept->puzzle.name.empty() && !earlier.empty() ? earlier.front() : kept);
        return pack.with(std::move(all));
    });
}

KeptPackPtr PuzzleLibrary::asImported(Pack pack) {
    auto kept = std::make_shared<KeptPack>(QString(), std::move(pack));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(kept->name);
    for (const KeptPuzzlePtr& puzzle : kept->puzzles) {
        hash.addData(puzzle->key);
    }
    for (const CarriedPuzzle& puzzle : kept->carried) {
        hash.addData(puzzle.json);
    }
    kept->id = KeptPack::kImportedPrefix.toString() + QString::fromLatin1(hash.result().first(16).toHex());
    return kept;
}

void PuzzleLibrary::adopt(const KeptPackPtr& kept, const QByteArray& file) {
    place(kept);
    save(kept->id, file);
}

bool PuzzleLibrary::isBorrowed(const std::string& key) const {
    return store_.memory().borrowed.contains(key);
}

void PuzzleLibrary::noteBorrowed(const std::string& key) {
    if (store_.memory().borrowed.insert(key).second) {
        store_.write([key](Database& database) { writeBorrowed(database, key); });
    }
}

QString PuzzleLibrary::draft(const QString& name) const {
    return valueIn(store_.memory().drafts, name);
}

void PuzzleLibrary::setDraft(const QString& name, const QString& text) {
    if (draft(name) != text) {
        store_.memory().drafts[name] = text;
        store_.writeAndBackUp([name, text](Database& database) { writeDraft(database, name, text); });
    }
}

void PuzzleLibrary::edit(const QString& id, const Change& change) {
    constexpr qsizetype kMostBytesReadInAFrame = 4096;
    if (isLoading() && valueIn(store_.memory().packs, id).size() > kMostBytesReadInAFrame) {
        waitingForLoading_.emplace_back(id, change);
    } else {
        applyChange(id, change);
    }
}

void PuzzleLibrary::applyChange(const QString& id, const Change& change) {
    KeptPackPtr present = find(id);
    if (const PackFiles& files = store_.memory().packs; !files.contains(id)) {
        present = std::make_shared<KeptPack>(id, Pack());
    } else if (isLoading()) {
        present = std::make_shared<KeptPack>(id, parsePack(files.at(id).toStdString()));
    }
    const KeptPackPtr next = change(*present);
    adopt(next, next->file());
    KeptPack::findPlacesAhead(next);
}

void PuzzleLibrary::applyWaitingChanges() {
    for (const auto& [id, change] : std::exchange(waitingForLoading_, {})) {
        try {
            applyChange(id, change);
        } catch (const InputError& error) {
            emit store_.noticed(tr("A change to a pack could not be saved: %1").arg(causeOf(error)));
        }
    }
}

void PuzzleLibrary::forget(const QString& id) {
    std::erase(packs_, byId_.take(id));
}

void PuzzleLibrary::place(KeptPackPtr kept) {
    const QString id = kept->id;
    forget(id);
    packs_.insert(std::ranges::lower_bound(packs_, orderOf(kept), {}, orderOf), kept);
    byId_[id] = std::move(kept);
}

/// An empty file erases the pack.
void PuzzleLibrary::save(const QString& id, const QByteArray& file) {
    if (file.isEmpty()) {
        store_.memory().packs.erase(id);
    } else {
        store_.memory().packs[id] = file;
    }
    store_.writeAndBackUp([id, file](Database& database) { writePack(database, id, file); });
    if (loading_.isRunning()) {
        reload(); // the listing on its way may be from before this change
    }
    emit changed();
}

} // namespace orime
