#pragma once

#include "app/player/progress/campaign.h"
#include "app/player/progress/profile.h"
#include "app/player/session/par_prover.h"
#include "app/player/session/play_session.h"

namespace orime {

/// What a level's win has done beyond itself. Chapters count from 0.
struct ChapterNews {
    std::optional<int> finished;
    std::optional<int> opened;
};

/// A session that resumes from the profile, and keeps each move and its result there.
class SavedSession : public PlaySession {
public:
    SavedSession(PlayRequest request, Profile& profile, ParProver& prover);

    const PlayRequest& request() const { return request_; }

    /// Set from the win on.
    const std::optional<Result>& result() const { return result_; }

    const ChapterNews& news() const { return news_; }

    std::optional<int> priceOf(Aid aid) const override;

protected:
    void revealSolution() override;

private:
    void save();
    void finish();

    PlayRequest request_;
    Profile& profile_;
    ParProver& prover_;
    std::optional<Result> result_;
    ChapterNews news_;
};

} // namespace orime
