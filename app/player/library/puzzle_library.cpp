#include "app/player/library/puzzle_library.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include <QCryptographicHash>
#include <QUuid>

#include "app/player/storage/store.h"
#include "app/player/storage/writing.h"
#include "generator/formats/safe_name.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

const QString kImportedPrefix = QStringLiteral("imported-");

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

/// Takes those puzzles out of the pack, and gives them in the order that they had there.
std::vector<Puzzle> takeOut(Pack& pack, const std::vector<Puzzle>& puzzles) {
    std::map<std::string, int> wanted; // a file from elsewhere may hold a target twice
    for (const Puzzle& puzzle : puzzles) {
        ++wanted[keyOf(*puzzle.goal)];
    }
    std::vector<Puzzle> taken;
    for (Puzzle& puzzle : std::exchange(pack.puzzles, {})) {
        const bool isWanted = wanted[keyOf(*puzzle.goal)]-- > 0;
        (isWanted ? taken : pack.puzzles).push_back(std::move(puzzle));
    }
    return taken;
}

std::vector<Puzzle>::iterator findGoal(Pack& pack, const Goal& goal) {
    return std::ranges::find(pack.puzzles, keyOf(goal),
                             [](const Puzzle& puzzle) { return keyOf(*puzzle.goal); });
}

} // namespace

KeptPack::KeptPack(QString packId, Pack contents) : id(std::move(packId)), pack(std::move(contents)) {
    for (Puzzle& puzzle : pack.puzzles) {
        puzzle.par.reset();
        keys.push_back(keyOf(*puzzle.goal));
    }
}

bool KeptPack::isImported() const {
    return id.startsWith(kImportedPrefix);
}

bool KeptPack::isMyPuzzles() const {
    return id == PuzzleLibrary::kMyPuzzles;
}

bool KeptPack::isOpenedPuzzles() const {
    return id == PuzzleLibrary::kOpenedPuzzles;
}

QString KeptPack::title() const {
    if (isOpenedPuzzles()) {
        return PuzzleLibrary::tr("Opened puzzles");
    }
    if (isMyPuzzles()) {
        return PuzzleLibrary::tr("My puzzles");
    }
    return pack.name.empty() ? PuzzleLibrary::tr("Unnamed pack") : QString::fromStdString(pack.name);
}

PuzzleLibrary::PuzzleLibrary(Store& store) : store_(store) {
    place(noPuzzlesOfMine());
    connect(&store, &Store::reloaded, this, &PuzzleLibrary::reload);
    if (!store.memory().packs.empty()) {
        reload();
    }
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
    edit(id, [&](Pack& pack) { pack.name = safeName(name.toStdString()); });
}

void PuzzleLibrary::removePack(const QString& id) {
    forget(id);
    if (!find(kMyPuzzles.toString())) {
        place(noPuzzlesOfMine());
    }
    save(id, {});
}

void PuzzleLibrary::keep(const QString& id, const std::vector<Puzzle>& puzzles) {
    edit(id, [&](Pack& pack) {
        std::map<std::string, std::size_t> places;
        for (std::size_t i = 0; i < pack.puzzles.size(); ++i) {
            places.try_emplace(keyOf(*pack.puzzles[i].goal), i);
        }
        for (const Puzzle& puzzle : puzzles) {
            const auto [known, isNew] = places.try_emplace(keyOf(*puzzle.goal), pack.puzzles.size());
            (isNew ? pack.puzzles.emplace_back() : pack.puzzles[known->second]) = puzzle;
        }
    });
}

void PuzzleLibrary::replace(const QString& id, const Goal& old, const Puzzle& puzzle) {
    edit(id, [&](Pack& pack) {
        if (keyOf(old) != keyOf(*puzzle.goal)) {
            takeOut(pack, {puzzle});
        }
        const auto found = findGoal(pack, old);
        (found == pack.puzzles.end() ? pack.puzzles.emplace_back() : *found) = puzzle;
    });
}

void PuzzleLibrary::remove(const QString& id, const std::vector<Puzzle>& puzzles) {
    edit(id, [&](Pack& pack) { takeOut(pack, puzzles); });
}

void PuzzleLibrary::move(const QString& id, const std::vector<Puzzle>& puzzles, int place) {
    edit(id, [&](Pack& pack) {
        const std::vector<Puzzle> moved = takeOut(pack, puzzles);
        pack.puzzles.insert(
            pack.puzzles.begin() + std::clamp<std::ptrdiff_t>(place, 0, std::ssize(pack.puzzles)),
            moved.begin(), moved.end());
    });
}

void PuzzleLibrary::noteOpened(const Puzzle& puzzle) {
    edit(kOpenedPuzzles.toString(), [&](Pack& pack) {
        const std::vector<Puzzle> earlier = takeOut(pack, {puzzle});
        // A code has no name, and must not take away the one that a file gave.
        pack.puzzles.insert(pack.puzzles.begin(),
                            puzzle.name.empty() && !earlier.empty() ? earlier.front() : puzzle);
    });
}

KeptPackPtr PuzzleLibrary::asImported(Pack pack) {
    auto kept = std::make_shared<KeptPack>(QString(), std::move(pack));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(kept->pack.name);
    for (const std::string& key : kept->keys) {
        hash.addData(key);
    }
    for (const CarriedPuzzle& puzzle : kept->pack.carried) {
        hash.addData(puzzle.json);
    }
    kept->id = kImportedPrefix + QString::fromLatin1(hash.result().first(16).toHex());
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

void PuzzleLibrary::edit(const QString& id, const std::function<void(Pack&)>& change) {
    Pack pack;
    if (const PackFiles& files = store_.memory().packs; files.contains(id)) {
        pack = isLoading() ? parsePack(files.at(id).toStdString()) : find(id)->pack;
    }
    change(pack);
    const auto kept = std::make_shared<KeptPack>(id, std::move(pack));
    adopt(kept, QByteArray::fromStdString(puzzleFileOf(kept->pack)));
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
