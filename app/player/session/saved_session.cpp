#include "app/player/session/saved_session.h"

namespace orime {

SavedSession::SavedSession(PlayRequest request, Profile& profile, ParProver& prover)
    : PlaySession(request.puzzle, profile.begin(request)),
      request_(std::move(request)),
      profile_(profile),
      prover_(prover) {
    connect(this, &PlaySession::moved, this, &SavedSession::save);
    if (attempt().solved()) {
        save(); // the game stopped between the winning move and its result
    }
}

void SavedSession::revealSolution() {
    profile_.noteSolutionWatched(*puzzle().goal);
    PlaySession::revealSolution();
}

void SavedSession::save() {
    if (attempt().solved()) {
        result_ = profile_.finish(request_, attempt(), par());
        if (!parIsProven()) {
            prover_.add(puzzle());
        }
    } else {
        profile_.save(request_, attempt());
    }
}

} // namespace orime
