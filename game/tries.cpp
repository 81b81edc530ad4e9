#include "game/tries.h"

#include <algorithm>

namespace orime {

std::vector<Try> storyOf(const Moves& log) {
    std::vector<Try> story;
    std::vector<std::size_t> inPaper; // places in the story
    const auto takeBack = [&](std::size_t count) {
        for (; count > 0 && !inPaper.empty(); --count) {
            story[inPaper.back()].stayed = false;
            inPaper.pop_back();
        }
    };
    for (const Move move : log) {
        switch (move.kind) {
            case Move::Kind::Fold:
                inPaper.push_back(story.size());
                story.push_back({move.fold});
                break;
            case Move::Kind::Undo:
                takeBack(1);
                break;
            case Move::Kind::Reset:
                takeBack(inPaper.size());
                break;
            case Move::Kind::Hint:
            case Move::Kind::LastHint:
                break;
        }
    }
    return story;
}

int triesOf(const Moves& log) {
    return static_cast<int>(std::ranges::count(log, Move::Kind::Fold, &Move::kind));
}

Folds foldsThatStayed(const Moves& log) {
    Folds folds;
    for (const Try& made : storyOf(log)) {
        if (made.stayed) {
            folds.push_back(made.fold);
        }
    }
    return folds;
}

} // namespace orime
