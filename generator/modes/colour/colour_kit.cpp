#include "generator/modes/colour/colour_kit.h"

#include <array>

#include <nlohmann/json.hpp>

#include "generator/modes/colour/colour_deal.h"
#include "generator/modes/colour/colour_goal.h"
#include "geometry/input_error.h"
#include "geometry/symmetry.h"

namespace orime {
namespace {

constexpr std::array<std::string_view, 1> kOtherColourNames{"color"};

constexpr ModeTraits kColourTraits{.name = kColourName,
                                   .title = "Colour",
                                   .dailyTitle = "Today’s colours",
                                   .surface = Surface::Grid,
                                   .foldsInRealPaper = false,
                                   .puzzleTitle = "A Colour puzzle",
                                   .otherNames = kOtherColourNames};

Point cornerOf(const nlohmann::json& encoded) {
    const auto isOnSheet = [](const nlohmann::json& number) {
        return number.is_number_integer() && number >= 0 && number < kMaxColourSide;
    };
    if (!encoded.is_array() || encoded.size() != 2 || !isOnSheet(encoded[0]) || !isOnSheet(encoded[1])) {
        throw InputError("before_at: expected a corner of one of the sheet's cells, [x, y]");
    }
    return {encoded[0].get<double>(), encoded[1].get<double>()};
}

class ColourKit final : public ModeKit {
public:
    const ModeTraits& traits() const override { return kColourTraits; }

    GoalPtr decode(const nlohmann::json& encoded) const override { return decodeColourGoal(encoded); }

    std::optional<Puzzle> deal(const DealRequest& request, Random& random,
                               const std::stop_token& stop) const override {
        return dealColour(request, random, stop);
    }

    nlohmann::json fileFields(const Puzzle& puzzle) const override { return puzzle.goal->encode(); }

    Puzzle readFields(const nlohmann::json& fields, const std::optional<Folds>& recorded) const override {
        const auto goal = decodeColourGoal(fields);
        if (recorded && !recorded->empty() &&
            goal->sheet().folded(*recorded).rows() == goal->target().rows()) {
            return {goal, recorded};
        }
        // Before blaming a solution, see whether the fault is the puzzle's own.
        const Puzzle solved = colourPuzzleOf(goal->sheet(), goal->target());
        if (recorded && !recorded->empty()) {
            throw InputError(ErrorText::tr("the solution misses its target"));
        }
        return {goal, solved.solution};
    }

    void writeSheet(const Goal& goal, const Folds& /*solution*/, SymbolWriter& code) const override {
        const ColourSheet& sheet = dynamic_cast<const ColourGoal&>(goal).sheet();
        code.write(sheet.width(), kSideBits);
        code.write(sheet.height(), kSideBits);
        for (const std::string& row : sheet.rows()) {
            for (const char colour : row) {
                code.write(colour - 'A', kColourBits);
            }
        }
    }

    GoalPtr readSheet(SymbolReader& code, const Folds& solution) const override {
        const int width = code.read(kSideBits);
        ColourRows rows(code.read(kSideBits), std::string(width, 'A'));
        for (std::string& row : rows) {
            for (char& colour : row) {
                colour = static_cast<char>('A' + code.read(kColourBits));
            }
        }
        const ColourSheet sheet(rows);
        return std::make_shared<ColourGoal>(sheet, sheet.folded(solution));
    }

    Puzzle repeat(const Puzzle& puzzle, unsigned round) const override {
        // The first four symmetries keep a wide sheet wide, like the window.
        const Symmetry symmetry = kSymmetries.at(round % 4);
        const auto& goal = dynamic_cast<const ColourGoal&>(*puzzle.goal);
        const ColourSheet& sheet = goal.sheet();
        return {std::make_shared<ColourGoal>(sheet.moved(symmetry), goal.target().moved(symmetry)),
                symmetry.apply(puzzle.solution.value(), sheet.width(), sheet.height()), puzzle.par,
                puzzle.name};
    }

    /// A target may lie anywhere, but a fold names its crease on the board, so the corner is given too.
    nlohmann::json encodeBefore(const Goal& goal, const Folds& folds) const override {
        const ColourSheet paper = dynamic_cast<const ColourGoal&>(goal).sheet().folded(folds);
        return {{"before", paper.rows()}, {"before_at", {paper.left(), paper.bottom()}}};
    }

    Figure decodeBefore(const nlohmann::json& encoded) const override {
        Figure figure = figureOf(decodeColourSheet(encoded, "before"));
        const Point corner = cornerOf(encoded.value("before_at", nlohmann::json()));
        for (Patch& cell : figure.patches) {
            for (Point& point : cell.rings.front()) {
                point = point + corner;
            }
        }
        return figure;
    }

private:
    static constexpr int kSideBits = 4;
    static constexpr int kColourBits = 3;
};

} // namespace

const ModeKit& colourKit() {
    static const ColourKit kit;
    return kit;
}

} // namespace orime
