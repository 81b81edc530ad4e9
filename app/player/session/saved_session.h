#pragma once

#include <QCoreApplication>

#include "app/player/profile/profile.h"
#include "app/player/progress/campaign.h"
#include "app/player/session/par_prover.h"
#include "app/player/session/play_session.h"

namespace orime {

/// What a level's win has done beyond itself. Chapters count from 0.
struct ChapterNews {
    std::optional<int> finished;
};

/// A session that resumes from the profile, and keeps each move and its result there.
class SavedSession : public PlaySession {
    Q_DECLARE_TR_FUNCTIONS(SavedSession)

public:
    SavedSession(PlayRequest request, Profile& profile, ParProver& prover);

    const PlayRequest& request() const { return request_; }

    /// Set from the win on.
    const std::optional<Result>& result() const { return result_; }

    const ChapterNews& news() const { return news_; }

    /// What this session has done to the practice rating, by its win or by giving up.
    const std::optional<RatingChange>& ratingChange() const { return ratingChange_; }

    std::optional<int> priceOf(Aid aid) const override;
    std::optional<RatingChange> costOfGivingUp() const override;

    /// Gives a practice puzzle up for good. It takes no more moves.
    void skip();

protected:
    void revealSolution() override;

private:
    void save();
    void finish();
    Rating rating() const;
    void noteRatingSince(const Rating& before);

    PlayRequest request_;
    Profile& profile_;
    ParProver& prover_;
    std::optional<Result> result_;
    ChapterNews news_;
    std::optional<RatingChange> ratingChange_;
};

} // namespace orime
