#include "geometry/lazy_paper.h"

#include <utility>

#include <nlohmann/json.hpp>

namespace orime {

LazyPaper::LazyPaper(std::shared_ptr<const LazyPaper> before, Fold fold)
    : before_(std::move(before)), fold_(fold) {}

const Paper& LazyPaper::get() const {
    if (before_) {
        std::call_once(folding_, [this] { paper_ = before_->get().folded(fold_); });
    }
    return *paper_;
}

bool LazyPaper::confirms(const std::function<bool(const Paper&)>& check) const {
    std::call_once(confirming_, [&] { isConfirmed_ = check(get()); });
    return isConfirmed_;
}

nlohmann::json LazyPaper::report(Fraction match) const {
    return {{"solved", match == Fraction(1)},
            {"area", toString(areaOf(get().silhouette()))},
            {"front", toString(get().frontArea())},
            {"iou", toString(match)},
            {"percent", percentOf(match)}};
}

} // namespace orime
