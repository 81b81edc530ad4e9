#pragma once

#include "app/player/library/importer.h"
#include "app/player/profile/profile.h"
#include "app/player/progress/practice_supply.h"
#include "app/player/result_sender.h"
#include "app/player/session/course.h"
#include "app/player/session/par_prover.h"
#include "sync/client/client.h"

namespace orime {

/// All that belongs to one player: their profile, and what works on it.
class Player {
public:
    Player(const QString& folder, const Clock& clock);

    const Clock& clock() const { return clock_; }
    Profile& profile() { return profile_; }
    PuzzleLibrary& library() { return profile_.library(); }
    PracticeSupply& practice() { return practice_; }
    Importer& importer() { return importer_; }
    Course& course() { return course_; }
    ParProver& prover() { return prover_; }
    client::Client& client() { return client_; }

private:
    const Clock& clock_;
    Profile profile_;
    PracticeSupply practice_{profile_};
    Importer importer_{profile_.library()};
    ParProver prover_{profile_.wins()};
    client::Client client_;
    Course course_{profile_, practice_, client_};
    ResultSender sender_{profile_, client_, clock_};
};

} // namespace orime
