#include "app/player/storage/file_plan.h"

#include <algorithm>
#include <utility>

#include <QRegularExpression>

#include "generator/formats/puzzle_file.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

/// The game made it, and it holds no key. Only these does a restore ever drop.
bool isReplaceable(const QString& name) {
    static const QRegularExpression made(QRegularExpression::anchoredPattern(
        R"(puzzles/(mine|imported-opened|(pack|imported)-[0-9a-f]{32})\.orime|)"
        R"(sync/(membership\.json|outbox(/[^/]+\.(log|refused)-v1)?|rankings/[0-9a-f]+\.json))"));
    return made.match(name).hasMatch();
}

bool isPackFile(const QString& name) {
    return name.count('/') == 1 && name.endsWith(".orime");
}

Files filesUnder(const QString& folder, Files files) {
    std::erase_if(files, [&](const auto& file) { return !file.first.startsWith(folder + '/'); });
    return files;
}

bool hasJoined(const Files& files) {
    return files.contains(kMembershipFile) && isWhole(kMembershipFile, files.at(kMembershipFile));
}

QString nameBeside(const QString& name, const QByteArray& content) {
    return name + ".other-" + digestOf(content);
}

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

} // namespace

FilePlan::FilePlan(const Files& present, const Files& backup, Restoring how) {
    // A membership is of no use without its key, so both come from one side.
    const bool backupLeads = how == Restoring::Replace || (hasJoined(backup) && !hasJoined(present));
    planSync(filesUnder(kSyncFolder, backupLeads ? backup : present),
             filesUnder(kSyncFolder, backupLeads ? present : backup));
    planPuzzles(filesUnder(kPuzzlesFolder, present), filesUnder(kPuzzlesFolder, backup), how);
}

QStringList FilePlan::notes() const {
    QStringList notes;
    if (hasRivalKeys_) {
        notes << tr(
            "The backup has another key for a server than this computer had. Only one is in use, and both "
            "are kept.");
    }
    if (packsKeptApart_ > 0) {
        notes << tr(
            "%n pack(s) had been changed on both sides. The backup’s version is kept as a pack of its own.",
            nullptr, packsKeptApart_);
    }
    return notes;
}

void FilePlan::planSync(const Files& leading, const Files& other) {
    files_.insert(leading.begin(), leading.end());
    for (auto [name, content] : other) {
        if (isReplaceable(name)) {
            continue;
        }
        QByteArray& kept = files_.emplace(name, content).first->second;
        if (secretOf(kept) == secretOf(content)) {
            continue;
        }
        if (!isWhole(name, kept) && isWhole(name, content)) {
            std::swap(kept, content);
        }
        hasRivalKeys_ = hasRivalKeys_ || (isKeyFile(name) && isWhole(name, content));
        files_.emplace(nameBeside(name, secretOf(content)), content);
    }
}

void FilePlan::planPuzzles(const Files& present, const Files& backup, Restoring how) {
    for (const auto& [name, content] : present) {
        if (how == Restoring::Merge || !isReplaceable(name)) {
            files_.emplace(name, content);
        }
    }
    for (const auto& [name, content] : backup) {
        if (files_.emplace(name, content).first->second == content) {
            continue;
        }
        if (!isPackFile(name)) {
            files_.emplace(nameBeside(name, content), content);
        } else if (!isReplaceable(name) || !joinPacks(name, content)) {
            keepPackApart(content);
        }
    }
}

/// True if the pack of that name then holds all that theirs does.
bool FilePlan::joinPacks(const QString& name, const QByteArray& theirs) {
    try {
        Pack pack = parsePack(files_.at(name).toStdString());
        const std::size_t before = pack.puzzles.size();
        const bool holdsAll = addPuzzles(pack, parsePack(theirs.toStdString()));
        if (pack.puzzles.size() > before) {
            files_[name] = QByteArray::fromStdString(puzzleFileOf(pack));
        }
        return holdsAll;
    } catch (const InputError&) {
        return false; // one cannot be read, or both together are too large
    }
}

/// Its contents name its file, so that a second merge adds no second copy.
void FilePlan::keepPackApart(const QByteArray& content) {
    const auto [copy, isNew] =
        files_.emplace(QString("%1/pack-%2.orime").arg(kPuzzlesFolder, digestOf(content)), content);
    if (!isNew) {
        return;
    }
    ++packsKeptApart_;
    try {
        Pack pack = parsePack(content.toStdString());
        pack.name = (pack.name.empty() ? tr("From a backup")
                                       : tr("%1 (from a backup)").arg(QString::fromStdString(pack.name)))
                        .toStdString();
        const std::string renamed = puzzleFileOf(pack);
        parsePack(renamed); // the name may have grown too long
        copy->second = QByteArray::fromStdString(renamed);
    } catch (const InputError&) {
        return; // it stays as it came
    }
}

} // namespace orime
