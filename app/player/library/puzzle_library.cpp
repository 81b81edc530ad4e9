#include "app/player/library/puzzle_library.h"

#include <algorithm>

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>
#include <QUuid>

#include "generator/safe_name.h"
#include "geometry/input_error.h"
#include "sync/files/whole_file.h"

namespace orime {
namespace {

const QString kImportedPrefix = QStringLiteral("imported-");
const QString kEnding = QStringLiteral(".orime");

struct Listing {
    std::vector<KeptPackPtr> packs;
    QStringList faults;
};

Listing list(const QDir& folder, const std::stop_token& stop) {
    Listing listing;
    for (const QString& id : folder.entryList({u'*' + kEnding}, QDir::Files)) {
        if (stop.stop_requested()) {
            break;
        }
        try {
            listing.packs.push_back(std::make_shared<KeptPack>(id, readPack(folder.filePath(id))));
        } catch (const InputError& error) {
            listing.faults.append(QString::fromUtf8(error.what()));
        }
    }
    return listing;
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

QString KeptPack::title() const {
    if (isMyPuzzles()) {
        return PuzzleLibrary::tr("My puzzles");
    }
    return pack.name.empty() ? PuzzleLibrary::tr("Unnamed pack") : QString::fromStdString(pack.name);
}

PuzzleLibrary::PuzzleLibrary(QString folder) : folder_(std::move(folder)) {
    arrange();
    reload();
}

void PuzzleLibrary::reload() {
    loading_.run([folder = folder_](const std::stop_token& stop) { return list(folder, stop); },
                 [this](Listing listing) {
                     packs_ = std::move(listing.packs);
                     faults_ = std::move(listing.faults);
                     arrange();
                 });
}

KeptPackPtr PuzzleLibrary::find(const QString& id) const {
    const auto found = std::ranges::find(packs_, id, &KeptPack::id);
    return found != packs_.end() ? *found : nullptr;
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
    std::erase_if(packs_, [&](const KeptPackPtr& kept) { return kept->id == id; });
    arrange();
}

void PuzzleLibrary::keep(const QString& id, const Puzzle& puzzle) {
    edit(id, [&](Pack& pack) {
        if (const auto same = findGoal(pack, *puzzle.goal); same != pack.puzzles.end()) {
            *same = puzzle;
        } else {
            pack.puzzles.push_back(puzzle);
        }
    });
}

void PuzzleLibrary::remove(const QString& id, const Goal& goal) {
    edit(id, [&](Pack& pack) {
        if (const auto found = findGoal(pack, goal); found != pack.puzzles.end()) {
            pack.puzzles.erase(found);
        }
    });
}

void PuzzleLibrary::move(const QString& id, const Goal& goal, int places) {
    edit(id, [&](Pack& pack) {
        if (const auto found = findGoal(pack, goal); found != pack.puzzles.end()) {
            const std::ptrdiff_t to = found - pack.puzzles.begin() + places;
            Puzzle moved = std::move(*found);
            pack.puzzles.erase(found);
            pack.puzzles.insert(
                pack.puzzles.begin() + std::clamp<std::ptrdiff_t>(to, 0, std::ssize(pack.puzzles)),
                std::move(moved));
        }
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
    std::erase_if(packs_, [&](const KeptPackPtr& other) { return other->id == kept->id; });
    packs_.push_back(kept);
    arrange();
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

void PuzzleLibrary::arrange() {
    if (loading_.isRunning()) {
        reload(); // the listing on its way may be from before this change
    }
    if (!find(kMyPuzzles.toString())) {
        packs_.push_back(std::make_shared<KeptPack>(kMyPuzzles.toString(), Pack()));
    }
    std::ranges::sort(packs_, {}, [](const KeptPackPtr& kept) {
        return std::tuple(!kept->isMyPuzzles(), kept->isImported(), kept->title().toCaseFolded(), kept->id);
    });
    emit changed();
}

} // namespace orime
