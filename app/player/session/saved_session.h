#pragma once

#include <QCoreApplication>

#include "app/player/profile/profile.h"
#include "app/player/progress/campaign.h"
#include "app/player/session/par_prover.h"
#include "app/player/session/play_session.h"

namespace orime {

/// A session on an attempt that the profile owns. It keeps each move and the result there, and follows what
/// another session does to the attempt.
class SavedSession : public PlaySession {
    Q_DECLARE_TR_FUNCTIONS(SavedSession)

public:
    SavedSession(PlayRequest request, Profile& profile, ParProver& prover);

    const PlayRequest& request() const { return request_; }

    /// Set from the win on.
    const std::optional<Result>& result() const { return result_; }

    /// Its win was the last that a chapter lacked.
    bool hasFinishedChapter() const { return hasFinishedChapter_; }

    /// What this session has done to the practice rating, by its win or by giving up.
    const std::optional<RatingChange>& ratingChange() const { return ratingChange_; }

    /// The same puzzle, for another try.
    PlayRequest retry() const;

    std::optional<CarriedHints> carriedHints() const override;
    std::optional<int> priceOf(Aid aid) const override;
    std::optional<RatingChange> costOfGivingUp() const override;

    /// Gives a practice puzzle up for good. It takes no more moves.
    void skip();

protected:
    void revealSolution() override;

private:
    void follow();
    void save();
    void finish();
    Rating rating() const;
    void noteRatingSince(const Rating& before);

    PlayRequest request_;
    Profile& profile_;
    ParProver& prover_;
    std::optional<Result> result_;
    bool hasMoved_ = false;
    bool hasFinishedChapter_ = false;
    std::optional<RatingChange> ratingChange_;
};

} // namespace orime
