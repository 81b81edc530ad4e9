#pragma once

#include <functional>
#include <map>
#include <string>

#include "geometry/fold.h"
#include "geometry/lattice.h"

namespace orime {

/// Past this par there are too many shapes to list.
inline constexpr int kMaxCataloguedPar = 4;

/// Every shape that has that par in some place, by likeness, with a shortest solution for the place where
/// most of it lies on the sheet. Made when first asked for, which at par 4 takes seconds.
const std::map<std::string, Folds>& catalogueOf(int par);

/// Shows every target of that par, in each of its places, with a shortest solution. Of a target's eight
/// images about the sheet's centre, one or a few are shown.
void forEachTarget(int par, const std::function<void(const Lattice& target, const Folds& shortest)>& visit);

} // namespace orime
