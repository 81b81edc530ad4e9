#include "generator/curate/tone/tone_chapters.h"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "generator/modes/tone/picture_challenge.h"
#include "generator/modes/tone/picture_form.h"
#include "generator/modes/tone/picture_likeness.h"
#include "generator/modes/tone/tone_deal.h"
#include "generator/modes/tone/tone_sampling.h"
#include "geometry/sheet.h"

namespace orime {
namespace {

struct Study : PictureChallenge, PictureLooks {};

/// The `count` best-looking pictures of that par that show the idea.
struct ToneSection {
    int par = 0;
    int count = 0;
    bool (*showsIdea)(const Study&) = nullptr;
};

struct ToneChapter {
    std::string name;
    std::vector<ToneSection> sections;
};

bool isPlain(const Study& study) {
    return study.isPlayable() && study.largeFlaps == 0;
}

bool isPlainAndSymmetric(const Study& study) {
    return isPlain(study) && study.hasSquareMirror;
}

bool isEmblem(const Study& study) {
    return study.isPlayable() && study.hasSquareMirror && study.needsBothSides();
}

bool isCreature(const Study& study) {
    return study.isPlayable() && !study.isSymmetric() && study.outline.notches > 0 &&
           study.outline.points > 0;
}

// The first levels teach the two sides, so they alone may be stripes, or all of one tone.
const std::array<ToneChapter, 6> kToneChapters{{
    {"Front and back", {{1, 36, [](const Study&) { return true; }}, {2, 108, isPlain}}},
    {"Roofs and sails", {{3, 144, isPlainAndSymmetric}}},
    {"Side views", {{3, 96, isCreature}, {4, 96, isCreature}}},
    {"Both sides", {{4, 192, isEmblem}}},
    {"Emblems", {{5, 192, isEmblem}}},
    {"The gallery", {{6, 192, isEmblem}}},
}};

/// For each picture that shows the idea, its appeal and the folds that make it with the least thought. Some
/// have a lower par.
std::vector<std::pair<int, Folds>> studiesFor(const ToneSection& section) {
    constexpr int kTries = 150'000;
    Random random(section.par);
    std::map<std::string, std::pair<int, Folds>> easiest;
    for (const Folds& folds : section.par <= kMaxListedToneFolds
                                  ? allToneSequences(section.par)
                                  : sampleToneSequences(section.par, kTries, random)) {
        const TonePicture picture = pictureAfter(folds);
        if (section.par == 1 || showsBothTones(picture)) {
            const int offSheet = (picture.outline - Sheet::square().region()).area();
            const std::pair rival(thoughtOf(pictureChallengeOf(folds)) + offSheet, folds);
            std::pair<int, Folds>& known = easiest.try_emplace(likenessOf(picture), rival).first->second;
            known = std::min(known, rival);
        }
    }
    std::vector<std::pair<int, Folds>> studies;
    for (const auto& [likeness, best] : easiest) {
        const Study study{pictureChallengeOf(best.second), looksOf(pictureAfter(best.second))};
        if (section.showsIdea(study)) {
            studies.emplace_back(appealOf(study), best.second);
        }
    }
    return studies;
}

} // namespace

std::optional<Pack> toneCandidates(int chapter) {
    constexpr int kMostOfOneOutline = 3;
    if (chapter < 1 || chapter > std::ssize(kToneChapters)) {
        return std::nullopt;
    }
    const ToneChapter& plan = kToneChapters.at(chapter - 1);
    Pack pack{plan.name, {}};
    for (const ToneSection& section : plan.sections) {
        std::vector<std::pair<int, Folds>> ranked = studiesFor(section);
        std::ranges::sort(ranked, std::greater());
        std::map<std::string, int> byOutline;
        const std::size_t full = pack.puzzles.size() + section.count;
        for (auto next = ranked.begin(); next != ranked.end() && pack.puzzles.size() < full; ++next) {
            int& alike = byOutline[likenessOf(TonePicture{Sheet::square().folded(next->second), {}})];
            if (alike == kMostOfOneOutline) {
                continue;
            }
            if (const auto puzzle = tonePuzzleIfShortest(standingUpright(next->second), {})) {
                pack.puzzles.push_back(*puzzle);
                ++alike;
            }
        }
    }
    return pack;
}

} // namespace orime
