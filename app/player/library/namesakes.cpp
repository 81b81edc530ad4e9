#include "app/player/library/namesakes.h"

#include <algorithm>
#include <set>

namespace orime {

std::optional<Correction> correctionBy(const KeptPackPtr& imported, const PuzzleLibrary& library) {
    for (const KeptPackPtr& other : library.packs()) {
        if (!other->isImported() || other->isOpenedPuzzles() || other->id == imported->id ||
            other->title().compare(imported->title(), Qt::CaseInsensitive) != 0) {
            continue;
        }
        const auto shared = std::ranges::count_if(other->puzzles, [&](const KeptPuzzlePtr& kept) {
            return imported->placeOf(kept->key).has_value();
        });
        if (shared > 0) {
            return Correction{other, imported, static_cast<int>(shared)};
        }
    }
    return std::nullopt;
}

void setApart(const KeptPack& imported, PuzzleLibrary& library) {
    constexpr int kLongestStem = 100; // so that the name still fits in a file
    std::set<QString> taken;
    for (const KeptPackPtr& other : library.packs()) {
        if (other->id != imported.id) {
            taken.insert(other->title().toCaseFolded());
        }
    }
    QString name = imported.title();
    for (int number = 2; taken.contains(name.toCaseFolded()); ++number) {
        name = QStringLiteral("%1 (%2)").arg(imported.title().left(kLongestStem), QString::number(number));
    }
    if (name != imported.title()) {
        library.rename(imported.id, name);
    }
}

void replaceOlder(const Correction& correction, PuzzleLibrary& library) {
    library.rename(correction.newer->id, QString::fromStdString(correction.older->name));
    library.removePack(correction.older->id);
}

} // namespace orime
