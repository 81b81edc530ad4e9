#include "app/player/session/par_prover.h"

#include "generator/formats/share_code.h"
#include "geometry/input_error.h"

namespace orime {

ParProver::ParProver(Wins& wins) : wins_(wins) {
    proveFirst();
}

void ParProver::add(const Puzzle& won) {
    wins_.setUnproven(shareCodeOf(won), true);
    if (!isBusy()) {
        proveFirst();
    }
}

void ParProver::proveFirst() {
    if (wins_.unproven().empty()) {
        return;
    }
    const std::string code = *wins_.unproven().begin();
    try {
        const Puzzle puzzle = parseShareCode(code);
        search_.run(puzzle, [this, code, puzzle](const Verdict& verdict) {
            wins_.correctPar(*puzzle.goal, verdict.folds());
            goOnAfter(code);
        });
    } catch (const InputError&) {
        goOnAfter(code); // the stored code has been damaged
    }
}

void ParProver::goOnAfter(const std::string& code) {
    wins_.setUnproven(code, false);
    proveFirst();
}

} // namespace orime
