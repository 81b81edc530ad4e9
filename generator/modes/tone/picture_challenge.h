#pragma once

#include "generator/modes/tone/picture_looks.h"
#include "geometry/fold.h"

namespace orime {

/// What it takes to find one solution of a two-tone target.
struct PictureChallenge {
    int folds = 0;
    int mustGoInFront = 0; ///< folds that would spoil the picture if they went behind
    int mustGoBehind = 0;
    int dips = 0;         ///< folds after which the match is lower
    int orderedPairs = 0; ///< neighbouring folds that cannot change places
    int largeFlaps = 0;   ///< folds that move more than half the outline

    bool needsBothSides() const { return mustGoInFront > 0 && mustGoBehind > 0; }
};

/// The folds must be legal.
PictureChallenge pictureChallengeOf(const Folds& solution);

/// The same picture, with no fold behind that could as well go in front. The folds must be legal.
Folds inFrontWherePossible(Folds solution);

/// How much thought it takes beyond its length, from 0 to about 60.
int thoughtOf(const PictureChallenge& challenge);

/// From 1 to 100. A model, whose weights have not been checked against players.
int difficultyOf(const PictureChallenge& challenge, const PictureLooks& looks);

} // namespace orime
