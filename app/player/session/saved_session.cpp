#include "app/player/session/saved_session.h"

namespace orime {

SavedSession::SavedSession(PlayRequest request, Profile& profile, ParProver& prover)
    : PlaySession(request.puzzle, profile.attempts().begin(request)),
      request_(std::move(request)),
      profile_(profile),
      prover_(prover) {
    pencil().restore(profile.attempts().notesOf(request_));
    connect(&pencil(), &Pencil::changed, this,
            [this] { profile_.attempts().saveNotes(request_, attempt(), pencil().notes()); });
    connect(this, &PlaySession::moved, this, &SavedSession::save);
    connect(&profile, &Profile::progressChanged, this, &SavedSession::follow);
    if (attempt().solved()) {
        save(); // the game stopped between the winning move and its result
    }
}

PlayRequest SavedSession::retry() const {
    const bool isPractice = std::holds_alternative<PracticeOrigin>(request_.origin);
    return {request_.puzzle, isPractice ? PracticeOrigin{.isRated = false} : request_.origin};
}

std::optional<CarriedHints> SavedSession::carriedHints() const {
    if (hasMoved_ || attempt().carriedHints() == 0) {
        return std::nullopt;
    }
    return CarriedHints{attempt().carriedHints(), profile_.attempts().wasBegunToday(request_)};
}

std::optional<int> SavedSession::priceOf(Aid aid) const {
    return aid == Aid::Solution ? profile_.attempts().priceOfWatching(request_, attempt())
                                : PlaySession::priceOf(aid);
}

std::optional<RatingChange> SavedSession::costOfGivingUp() const {
    return profile_.practice().costOfGivingUp(request_);
}

void SavedSession::skip() {
    const Rating before = rating();
    abandon(tr("Skipped."));
    profile_.attempts().skip(request_);
    noteRatingSince(before);
}

Rating SavedSession::rating() const {
    return profile_.practice().rating(puzzle().goal->mode());
}

void SavedSession::noteRatingSince(const Rating& before) {
    if (rating() != before) {
        ratingChange_ = {before.rounded(), rating().rounded()};
    }
}

void SavedSession::revealSolution() {
    const Rating before = rating();
    profile_.practice().giveUp(request_);
    noteRatingSince(before);
    hasMoved_ = true; // the price has just been named
    profile_.attempts().noteSolutionWatched(*puzzle().goal);
    PlaySession::revealSolution();
}

void SavedSession::follow() {
    Attempts& attempts = profile_.attempts();
    if (!acceptsMoves() || attempts.holds(request_, attempt(), pencil().notes())) {
        return;
    }
    Attempt saved = attempts.begin(request_);
    pencil().restore(attempts.notesOf(request_));
    resume(std::move(saved));
}

void SavedSession::save() {
    hasMoved_ = true;
    if (attempt().solved()) {
        finish();
    } else {
        profile_.attempts().save(request_, attempt());
    }
}

void SavedSession::finish() {
    const auto* level = std::get_if<LevelOrigin>(&request_.origin);
    const auto isChapterFinished = [&] {
        return level != nullptr && Campaign(level->mode, profile_).isFinished(level->chapter);
    };
    const bool wasFinished = isChapterFinished();
    const Rating earlier = rating();
    result_ = profile_.attempts().finish(request_, attempt(), par());
    noteRatingSince(earlier);
    if (!parIsProven()) {
        prover_.add(puzzle());
    }
    hasFinishedChapter_ = !wasFinished && isChapterFinished();
}

} // namespace orime
