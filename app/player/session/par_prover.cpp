#include "app/player/session/par_prover.h"

#include "generator/formats/share_code.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

/// Share codes, with a space between them.
constexpr auto kUnprovenSetting = "unproven";

/// With the shortest solution that is found. Nothing if the stored code has been damaged.
std::optional<Puzzle> searched(const QString& code, const std::stop_token& stop) {
    try {
        Puzzle puzzle = parseShareCode(code.toStdString());
        puzzle.solution = solve(puzzle, {.budget = ParProver::kBudget, .stop = stop}).folds;
        return puzzle;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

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
    search_.run([code](const std::stop_token& stop) { return searched(code, stop); },
                [this, code](const std::optional<Puzzle>& puzzle) {
                    if (puzzle) {
                        profile_.correctPar({*puzzle, SharedOrigin{}},
                                            static_cast<int>(puzzle->solution.value().size()));
                    }
                    QStringList rest = waiting();
                    rest.removeAll(code);
                    profile_.setSetting(kUnprovenSetting, rest.join(' '));
                    proveFirst();
                });
}

} // namespace orime
