#pragma once

#include <map>

#include "app/ui/common/sounds.h"

namespace orime {

/// From 0 to 1 with a gentle start and end. Beyond them it rests.
double eased(double way);

/// One instant of a win's show. Unless it says otherwise, each number runs from 0 to 1.
struct WinMoment {
    double folded = 0;   ///< how many folds are in the paper, the last of them perhaps in the air
    double centred = 0;  ///< the paper has left its place on the board
    double cut = 0;      ///< the scissors have run along their line
    double fallen = 0;   ///< the scraps have dropped out of sight
    double painted = 0;  ///< it has taken its paint, and the scene has risen behind it
    double stars = 0;    ///< they have come in
    double alive = 0;    ///< seconds since the figure began to move
    double settled = 0;  ///< it has moved to its place in the scene
    double cheering = 0; ///< seconds since its neighbours began to move
};

/// What happens when in a win's show: the paper opens, folds itself again, takes its paint, and goes to its
/// place. A pattern is cut first, and stays open.
class WinScript {
public:
    WinScript() = default;
    WinScript(int folds, int par, int stars, bool isCut = false);

    /// From 0 for the easiest win to 1 for the hardest. The show is longer and larger by it.
    double grandeur() const { return grandeur_; }
    double seconds() const;
    WinMoment at(double second) const;

    /// What is heard, by the second at which it begins.
    std::map<double, Sound> sounds() const;

private:
    double openingStart() const;
    double openingSeconds() const;
    double refoldingSeconds() const;
    double standingSeconds() const;

    int folds_ = 1;
    double grandeur_ = 0;
    bool isCut_ = false;
};

} // namespace orime
