#pragma once

#include <array>
#include <functional>
#include <map>
#include <mutex>
#include <string>

#include "geometry/fold.h"
#include "geometry/lattice.h"
#include "geometry/sheet.h"

namespace orime {

/// Past this par there are too many shapes to list.
inline constexpr int kMaxCataloguedPar = 4;

/// A list for each catalogued par and each sheet, made by the first thread to ask for it.
template <typename List>
class ByParAndSheet {
public:
    const List& get(int par, Sheet sheet, List (*make)(int par, Sheet sheet)) {
        Entry& entry = entries_.at(par - 1).at(sheet.number());
        std::call_once(entry.made, [&] { entry.list = make(par, sheet); });
        return entry.list;
    }

private:
    struct Entry {
        std::once_flag made;
        List list;
    };

    std::array<std::array<Entry, kSheets.size()>, kMaxCataloguedPar> entries_;
};

/// Every shape that has that par in some place, by likeness, with a shortest solution for the place where
/// most of it lies on the square. Made when first asked for, which at par 4 takes seconds.
const std::map<std::string, Folds>& catalogueOf(int par, Sheet sheet = Sheet::square());

/// Shows every target of that par, in each of its places, with a shortest solution. Of a target's images
/// under the sheet's symmetries, one or a few are shown.
void forEachTarget(int par, const std::function<void(const Lattice& target, const Folds& shortest)>& visit,
                   Sheet sheet = Sheet::square());

} // namespace orime
