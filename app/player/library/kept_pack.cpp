#include "app/player/library/kept_pack.h"

#include <algorithm>
#include <utility>

#include <QThreadPool>

#include "app/player/library/puzzle_library.h"

namespace orime {
namespace {

/// To index or to free many more would take a good part of a frame.
constexpr int kMostPuzzlesOfASmallPack = 1000;

} // namespace

KeptPuzzle::KeptPuzzle(Puzzle source, bool asCode) : puzzle(std::move(source)), key(keyOf(*puzzle.goal)) {
    puzzle.par.reset();
    fileEntry = fileEntryOf(puzzle, asCode);
}

KeptPuzzles keptPuzzlesOf(std::vector<Puzzle> puzzles, bool asCodes) {
    KeptPuzzles kept;
    kept.reserve(puzzles.size());
    for (Puzzle& puzzle : puzzles) {
        kept.push_back(std::make_shared<KeptPuzzle>(std::move(puzzle), asCodes));
    }
    return kept;
}

KeptPack::KeptPack(QString packId, std::string packName, KeptPuzzles contents,
                   std::vector<CarriedPuzzle> foreign)
    : id(std::move(packId)),
      name(std::move(packName)),
      puzzles(std::move(contents)),
      carried(std::move(foreign)) {}

KeptPack::KeptPack(QString packId, Pack pack)
    : KeptPack(std::move(packId), std::move(pack.name),
               keptPuzzlesOf(std::move(pack.puzzles), pack.hidesAnswers), std::move(pack.carried)) {
    places(); // while this is still on the thread that read the file
}

KeptPack::~KeptPack() {
    // The pool is gone as the program ends.
    if (size() > kMostPuzzlesOfASmallPack && QThreadPool::globalInstance() != nullptr) {
        QThreadPool::globalInstance()->start([freed = std::move(puzzles)]() mutable { freed.clear(); });
    }
}

KeptPackPtr KeptPack::selection(KeptPuzzles puzzles, const QString& name) {
    std::string title = puzzles.size() == 1 ? puzzles.front()->puzzle.name : name.toStdString();
    return std::make_shared<KeptPack>(QString(), std::move(title), std::move(puzzles));
}

KeptPackPtr KeptPack::with(KeptPuzzles contents) const {
    return std::make_shared<KeptPack>(id, name, std::move(contents), carried);
}

KeptPackPtr KeptPack::named(std::string newName) const {
    return std::make_shared<KeptPack>(id, std::move(newName), puzzles, carried);
}

Pack KeptPack::contents() const {
    Pack pack{.name = name, .carried = carried};
    for (const KeptPuzzlePtr& kept : puzzles) {
        pack.puzzles.push_back(kept->puzzle);
    }
    return pack;
}

QByteArray KeptPack::file() const {
    std::vector<std::string_view> entries;
    entries.reserve(puzzles.size());
    for (const KeptPuzzlePtr& kept : puzzles) {
        entries.emplace_back(kept->fileEntry);
    }
    return QByteArray::fromStdString(puzzleFileOf(name, entries, carried));
}

std::optional<std::size_t> KeptPack::placeOf(std::string_view key) const {
    const auto place = places().find(key);
    return place == places().end() ? std::nullopt : std::optional(*place);
}

std::vector<std::pair<std::size_t, std::size_t>> KeptPack::placesSharedWith(const KeptPack& other) const {
    const bool isSmaller = size() < other.size();
    std::vector<std::pair<std::size_t, std::size_t>> shared;
    for (const auto& [key, place] : (isSmaller ? *this : other).places().asKeyValueRange()) {
        if (const std::optional<std::size_t> twin = (isSmaller ? other : *this).placeOf(key)) {
            shared.emplace_back(isSmaller ? *twin : place, isSmaller ? place : *twin);
        }
    }
    std::ranges::sort(shared);
    return shared;
}

void KeptPack::findPlacesAhead(const KeptPackPtr& pack) {
    if (pack->size() > kMostPuzzlesOfASmallPack) {
        QThreadPool::globalInstance()->start([pack] { pack->places(); });
    }
}

const Puzzle* KeptPack::replacedBy(const KeptPuzzle& newcomer) const {
    const std::optional<std::size_t> place = placeOf(newcomer.key);
    if (!place) {
        return nullptr;
    }
    const Puzzle& present = at(*place);
    return present.name == newcomer.puzzle.name && present.solution == newcomer.puzzle.solution ? nullptr
                                                                                                : &present;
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
    return name.empty() ? PuzzleLibrary::tr("Unnamed pack") : QString::fromStdString(name);
}

const QHash<std::string_view, std::size_t>& KeptPack::places() const {
    std::call_once(placesAreFound_, [this] {
        places_.reserve(size());
        for (std::size_t place = puzzles.size(); place-- > 0;) {
            places_.insert(puzzles[place]->key, place);
        }
    });
    return places_;
}

} // namespace orime
