#include "generator/content/levels.h"

#include "generator/content/shipped_files.h"
#include "generator/modes/registry.h"

namespace orime {
namespace {

/// In the order of their file names.
std::vector<Pack> readChapters(Mode mode) {
    const std::string folder = "levels/" + std::string(nameOf(mode)) + "/";
    std::vector<Pack> chapters;
    for (const auto& [path, bytes] : shippedFiles()) {
        if (path.starts_with(folder)) {
            chapters.push_back(parsePack(bytes));
        }
    }
    return chapters;
}

} // namespace

const std::vector<Pack>& chaptersOf(Mode mode) {
    static const auto byMode = [] {
        std::map<Mode, std::vector<Pack>> all;
        for (const Mode each : kModes) {
            all[each] = readChapters(each);
        }
        return all;
    }();
    return byMode.at(mode);
}

std::set<std::string> levelLikenesses(Mode mode) {
    std::set<std::string> likenesses;
    for (const Pack& chapter : chaptersOf(mode)) {
        for (const Puzzle& level : chapter.puzzles) {
            likenesses.insert(level.goal->likeness());
        }
    }
    return likenesses;
}

} // namespace orime
