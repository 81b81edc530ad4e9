#include "generator/modes/colour/colour_goal.h"

#include <algorithm>
#include <set>
#include <utility>

#include <boost/algorithm/string/join.hpp>
#include <nlohmann/json.hpp>

#include "generator/modes/colour/colour_measures.h"
#include "generator/modes/colour/colour_reasons.h"
#include "generator/modes/colour/colour_solver.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

class ColourPosition final : public Position, public Explainer {
public:
    ColourPosition(ColourSheet paper, ColourSheet target)
        : paper_(std::move(paper)), target_(std::move(target)) {}

    std::optional<Refusal> refusal(Fold fold) const override { return paper_.refusal(fold); }

    PositionPtr after(Fold fold) const override {
        return std::make_shared<ColourPosition>(paper_.folded(fold), target_);
    }

    bool solved() const override { return paper_.rows() == target_.rows(); }

    Progress progress() const override {
        const int spareColumns = paper_.width() - target_.width();
        const int spareRows = paper_.height() - target_.height();
        const bool isSpent =
            spareColumns < 0 || spareRows < 0 || (spareColumns + spareRows == 0 && !solved());
        return {std::nullopt, isSpent ? Obstacle::TooLittlePaper : Obstacle::None};
    }

    /// Takes well under a frame, so it is never cut short.
    SearchResult shortestFinish(const SearchLimits& limits) const override {
        std::optional<Folds> folds = shortestFolds(paper_, target_);
        if (folds && std::ssize(*folds) > limits.maxFolds) {
            folds.reset();
        }
        return {folds, true};
    }

    std::optional<Reason> whyNoFinish(const SearchLimits& limits) const override {
        return whyNoGrid(paper_, target_, limits.maxFolds);
    }

    Figure figure() const override { return figureOf(paper_); }

    nlohmann::json report() const override { return {{"solved", solved()}, {"paper", paper_.rows()}}; }

private:
    ColourSheet paper_;
    ColourSheet target_;
};

} // namespace

ColourGoal::ColourGoal(const ColourSheet& sheet, const ColourSheet& target)
    : sheet_(sheet.rows()), target_(target.rows()) {}

PositionPtr ColourGoal::start() const {
    return std::make_shared<ColourPosition>(sheet_, target_);
}

nlohmann::json ColourGoal::encode() const {
    return {{"mode", kColourName}, {"sheet", sheet_.rows()}, {"target", target_.rows()}};
}

std::string ColourGoal::likeness() const {
    std::set<std::string> forms;
    for (const Symmetry symmetry : kSymmetries) {
        forms.insert(boost::join(sheet_.moved(symmetry).rows(), "/") + ">" +
                     boost::join(target_.moved(symmetry).rows(), "/"));
    }
    return *forms.begin();
}

int ColourGoal::difficulty(const Folds& /*shortest*/, const std::stop_token& /*stop*/) const {
    return measure(sheet_, target_).value().difficulty();
}

ColourSheet decodeColourSheet(const nlohmann::json& encoded, const std::string& field) {
    const auto rows = encoded.find(field);
    if (rows == encoded.end() || !rows->is_array() ||
        !std::all_of(rows->begin(), rows->end(), [](const nlohmann::json& row) { return row.is_string(); })) {
        throw InputError(ErrorText::tr("a colour puzzle needs \"%1\": a list of rows, such as %2")
                             .arg(field)
                             .arg(R"(["ABC", "CAB"])"));
    }
    try {
        return ColourSheet(rows->get<ColourRows>());
    } catch (const InputError& error) {
        throw InputError(field, error.text());
    }
}

std::shared_ptr<const ColourGoal> decodeColourGoal(const nlohmann::json& encoded) {
    const ColourSheet sheet = decodeColourSheet(encoded, "sheet");
    return std::make_shared<ColourGoal>(sheet, decodeColourSheet(encoded, "target"));
}

Puzzle colourPuzzleOf(const ColourSheet& sheet, const ColourSheet& target) {
    const auto goal = std::make_shared<ColourGoal>(sheet, target);
    const std::optional<Folds> solution = shortestFolds(goal->sheet(), goal->target());
    if (!solution) {
        throw InputError(ErrorText::tr("the target has no solution: no folds make it from this sheet"));
    }
    if (solution->empty()) {
        throw InputError(ErrorText::tr("the puzzle starts solved: its target is the flat sheet"));
    }
    return {goal, solution, static_cast<int>(solution->size()), {}};
}

} // namespace orime
