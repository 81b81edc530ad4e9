#pragma once

#include "app/player/daily_sender.h"
#include "app/player/library/importer.h"
#include "app/player/library/puzzle_library.h"
#include "app/player/progress/practice_supply.h"
#include "app/player/progress/profile.h"
#include "app/player/session/course.h"
#include "app/player/session/par_prover.h"
#include "sync/client/client.h"

namespace orime {

/// All that belongs to one player, kept in one folder: progress, packs and a ranking identity.
class Player {
public:
    Player(const QString& folder, const Clock& clock);

    const Clock& clock() const { return clock_; }
    Profile& profile() { return profile_; }
    PuzzleLibrary& library() { return library_; }
    PracticeSupply& practice() { return practice_; }
    Importer& importer() { return importer_; }
    Course& course() { return course_; }
    ParProver& prover() { return prover_; }
    client::Client& client() { return client_; }

private:
    const Clock& clock_;
    Profile profile_;
    PuzzleLibrary library_{profile_.puzzlesFolder()};
    PracticeSupply practice_{profile_};
    Importer importer_{library_};
    Course course_{profile_, library_, practice_};
    ParProver prover_{profile_};
    client::Client client_;
    DailySender sender_{profile_, client_, clock_};
};

} // namespace orime
