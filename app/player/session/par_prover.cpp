#include "app/player/session/par_prover.h"

#include "generator/formats/share_code.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

/// Share codes, with a space between them.
constexpr auto kUnprovenSetting = "unproven";

} // namespace

ParProver::ParProver(Profile& profile) : profile_(profile) {
    proveFirst();
}

void ParProver::add(const Puzzle& won) {
    profile_.setSetting(kUnprovenSetting, (waiting() << QString::fromStdString(shareCodeOf(won))).join(' '));
    if (!isBusy()) {
        proveFirst();
    }
}

QStringList ParProver::waiting() const {
    return profile_.setting(kUnprovenSetting).toString().split(' ', Qt::SkipEmptyParts);
}

void ParProver::proveFirst() {
    const QString code = waiting().value(0);
    if (code.isEmpty()) {
        return;
    }
    try {
        const Puzzle puzzle = parseShareCode(code.toStdString());
        search_.run(puzzle, [this, code, puzzle](const Verdict& verdict) {
            profile_.correctPar({puzzle, SharedOrigin{}}, verdict.folds());
            goOnAfter(code);
        });
    } catch (const InputError&) {
        goOnAfter(code); // the stored code has been damaged
    }
}

void ParProver::goOnAfter(const QString& code) {
    QStringList rest = waiting();
    rest.removeAll(code);
    profile_.setSetting(kUnprovenSetting, rest.join(' '));
    proveFirst();
}

} // namespace orime
