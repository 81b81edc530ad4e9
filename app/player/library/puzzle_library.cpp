#include "app/player/library/puzzle_library.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>
#include <QUuid>

#include "app/input/causes.h"
#include "generator/formats/safe_name.h"
#include "geometry/input_error.h"
#include "sync/files/whole_file.h"

namespace orime {
namespace {

const QString kImportedPrefix = QStringLiteral("imported-");
const QString kEnding = QStringLiteral(".orime");

struct Listing {
    std::vector<KeptPackPtr> packs;
    QHash<QString, KeptPackPtr> byId;
    QStringList faults;
};

using PackOrder = std::tuple<bool, bool, QString, QString>;

PackOrder orderOf(const KeptPackPtr& kept) {
    return {!kept->isMyPuzzles(), kept->isImported(), kept->title().toCaseFolded(), kept->id};
}

/// "My puzzles" is listed even while it has no file.
KeptPackPtr noPuzzlesOfMine() {
    return std::make_shared<KeptPack>(PuzzleLibrary::kMyPuzzles.toString(), Pack());
}

Listing list(const QDir& folder, const std::stop_token& stop) {
    Listing listing;
    listing.byId[PuzzleLibrary::kMyPuzzles.toString()] = noPuzzlesOfMine();
    for (const QString& id : folder.entryList({u'*' + kEnding}, QDir::Files)) {
        if (stop.stop_requested()) {
            break;
        }
        try {
            listing.byId.insert(id, std::make_shared<KeptPack>(id, readPack(folder.filePath(id))));
        } catch (const InputError& error) {
            listing.faults.append(causeOf(error));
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

Pack readPack(const QString& path) {
    return readPack(std::filesystem::path(path.toStdU16String()));
}

KeptPack::KeptPack(QString file, Pack contents) : id(std::move(file)), pack(std::move(contents)) {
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

PuzzleLibrary::PuzzleLibrary(QString folder) : folder_(std::move(folder)) {
    place(noPuzzlesOfMine());
    reload();
}

void PuzzleLibrary::reload() {
    loading_.run([folder = folder_](const std::stop_token& stop) { return list(folder, stop); },
                 [this](Listing listing) {
                     packs_ = std::move(listing.packs);
                     faults_ = std::move(listing.faults);
                     byId_ = std::move(listing.byId);
                     emit changed();
                 });
}

KeptPackPtr PuzzleLibrary::find(const QString& id) const {
    return byId_.value(id);
}

QString PuzzleLibrary::createPack(const QString& name) {
    QString id = QStringLiteral("pack-") + QUuid::createUuid().toString(QUuid::Id128) + kEnding;
    rename(id, name);
    return id;
}

void PuzzleLibrary::rename(const QString& id, const QString& name) {
    edit(id, [&](Pack& pack) { pack.name = safeName(name.simplified().toStdString()); });
}

void PuzzleLibrary::removePack(const QString& id) {
    QFile file(QDir(folder_).filePath(id));
    if (file.exists() && !file.remove()) {
        throw InputError(tr("cannot remove %1: %2").arg(file.fileName(), file.errorString()).toStdString());
    }
    forget(id);
    if (!find(kMyPuzzles.toString())) {
        place(noPuzzlesOfMine());
    }
    announceChange();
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
    kept->id = kImportedPrefix + QString::fromLatin1(hash.result().first(16).toHex()) + kEnding;
    return kept;
}

void PuzzleLibrary::save(const QString& folder, const KeptPack& kept) {
    QDir().mkpath(folder); // if this fails, so does the write, and it says why
    const QString path = QDir(folder).filePath(kept.id);
    if (const auto fault =
            writeWholeFile(path, QByteArray::fromStdString(puzzleFileOf(kept.pack)), Readers::Anyone)) {
        throw InputError(tr("cannot write %1: %2").arg(QDir::toNativeSeparators(path), *fault).toStdString());
    }
}

void PuzzleLibrary::adopt(const KeptPackPtr& kept) {
    place(kept);
    announceChange();
}

void PuzzleLibrary::renameImported(const KeptPack& kept, const std::string& name) {
    const auto renamed = std::make_shared<KeptPack>(kept);
    renamed->pack.name = name;
    save(folder_, *renamed);
    adopt(renamed);
}

void PuzzleLibrary::edit(const QString& id, const std::function<void(Pack&)>& change) {
    constexpr int kLockMilliseconds = 2000;
    const QString path = QDir(folder_).filePath(id);
    // Beside the folder, so that no backup carries it.
    QLockFile lock(folder_ + QStringLiteral(".lock"));
    if (!lock.tryLock(kLockMilliseconds) && lock.error() == QLockFile::LockFailedError) {
        throw InputError(tr("another window is changing your puzzles; try again").toStdString());
    }
    Pack pack = QFile::exists(path) ? readPack(path) : Pack();
    change(pack);
    const auto kept = std::make_shared<KeptPack>(id, std::move(pack));
    save(folder_, *kept);
    adopt(kept);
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

void PuzzleLibrary::announceChange() {
    if (loading_.isRunning()) {
        reload(); // the listing on its way may be from before this change
    }
    emit changed();
}

} // namespace orime
