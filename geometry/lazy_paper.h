#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>

#include <nlohmann/json_fwd.hpp>

#include "geometry/paper.h"

namespace orime {

/// The exact layers after some folds. They cost far more than a lattice, so they are folded only when first
/// asked for. Safe to share between threads.
class LazyPaper {
public:
    explicit LazyPaper(const Sheet& flat) : paper_(std::in_place, flat) {}

    /// The fold must be legal.
    LazyPaper(std::shared_ptr<const LazyPaper> before, Fold fold);

    const Paper& get() const;

    /// Whether the exact layers pass the check of a win. It is run once, so it must always be the same.
    bool confirms(const std::function<bool(const Paper&)>& check) const;

    /// Position::report, for this paper and its exact match with the target.
    nlohmann::json report(Fraction match) const;

private:
    std::shared_ptr<const LazyPaper> before_; ///< null for the flat sheet
    Fold fold_;

    mutable std::once_flag folding_;
    mutable std::optional<Paper> paper_;
    mutable std::once_flag confirming_;
    mutable bool isConfirmed_ = false;
};

} // namespace orime
