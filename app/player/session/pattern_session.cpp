#include "app/player/session/pattern_session.h"

#include <utility>

#include "generator/modes/cut/nearest_pattern.h"
#include "generator/puzzle/guide_goal.h"

namespace orime {
namespace {

constexpr QStringView kPatternDraft = u"pattern";
constexpr std::chrono::seconds kPatternBudget{10};

} // namespace

PatternSession::PatternSession(PuzzleLibrary& library)
    : library_(library), stencil_(Stencil::decode(library.draft(kPatternDraft.toString()))) {
    appraise();
}

void PatternSession::change(const Stencil& next, bool continuesStroke) {
    if (next.keep != stencil_.keep && !continuesStroke) {
        past_.push_back(stencil_.keep);
        future_.clear();
    }
    show(next);
}

void PatternSession::takeNearest() {
    change(stencil_.keeping(GuideGoal::of(*nearest_.value().goal).outline()));
}

void PatternSession::keep(const QString& name) {
    library_.keepInMyPuzzles(verdict_.value().puzzle.value(), name);
    emit verdictChanged();
}

bool PatternSession::isKept() const {
    return verdict_ && verdict_->puzzle && library_.isInMyPuzzles(*verdict_->puzzle->goal);
}

void PatternSession::travel(std::vector<Lattice>& from, std::vector<Lattice>& to) {
    const Stencil next = stencil_.keeping(from.back());
    from.pop_back();
    to.push_back(stencil_.keep);
    show(next);
}

void PatternSession::show(const Stencil& next) {
    const bool isRepainted = std::exchange(stencil_, next).keep != next.keep;
    library_.setDraft(kPatternDraft.toString(), stencil_.encode());
    emit stencilChanged();
    if (isRepainted) {
        appraise();
    }
}

void PatternSession::appraise() {
    verdict_.reset();
    nearest_.reset();
    const Lattice pattern = stencil_.keep;
    search_.run(
        [pattern](const std::stop_token& stop) {
            return verdictOn(pattern, {.budget = kPatternBudget, .stop = stop});
        },
        [this, pattern](const PatternVerdict& verdict) {
            verdict_ = verdict;
            if (verdict.wantsNearest()) {
                search_.run(
                    [pattern](const std::stop_token& stop) { return nearestCutPuzzle(pattern, stop); },
                    [this](const std::optional<Puzzle>& nearest) {
                        nearest_ = nearest;
                        emit verdictChanged();
                    });
            }
            emit verdictChanged();
        });
    emit verdictChanged();
}

} // namespace orime
