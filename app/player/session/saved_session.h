#pragma once

#include "app/player/progress/profile.h"
#include "app/player/session/par_prover.h"
#include "app/player/session/play_session.h"

namespace orime {

/// A session that resumes from the profile, and keeps each move and its result there.
class SavedSession : public PlaySession {
public:
    SavedSession(PlayRequest request, Profile& profile, ParProver& prover);

    const PlayRequest& request() const { return request_; }

    /// Set from the win on.
    const std::optional<Result>& result() const { return result_; }

    void revealSolution() override;

private:
    void save();

    PlayRequest request_;
    Profile& profile_;
    ParProver& prover_;
    std::optional<Result> result_;
};

} // namespace orime
