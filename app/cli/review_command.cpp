#include <algorithm>

#include <boost/algorithm/string.hpp>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/input/plain_text.h"
#include "app/input/sources.h"
#include "game/review.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"

namespace orime::cli {
namespace {

/// As people type them: folds in any form that parseFolds() takes, and the other moves in any letter case.
Moves parseTypedMoves(const std::string& text) {
    Moves moves;
    std::string folds;
    const auto takeFolds = [&] {
        try {
            std::ranges::transform(parseFolds(std::exchange(folds, {})), std::back_inserter(moves),
                                   Move::folding);
        } catch (const InputError& error) {
            throw moves.empty() ? error
                                : InputError("after move " + std::to_string(moves.size()), error.text());
        }
    };
    std::vector<std::string> words;
    for (const std::string& word : boost::split(words, text, boost::is_any_of(" \t\r\n,;"))) {
        constexpr std::array kNamed{Move::undo(), Move::reset(), Move::hint(), Move::lastHint()};
        const auto named =
            std::ranges::find_if(kNamed, [&](Move move) { return boost::iequals(word, toString(move)); });
        if (named == kNamed.end()) {
            folds += word + ' ';
        } else {
            takeFolds();
            moves.push_back(*named);
        }
    }
    takeFolds();
    return moves;
}

std::string lineOf(const FoldTree::Node& made, const Finding& finding) {
    constexpr std::array kCosts{"on the way to par", "one over par", "two or more over par, or no way"};
    std::string line = std::string(2 * (made.depth - 1), ' ') + toString(made.fold) + ": " +
                       (finding.cost ? kCosts.at(*finding.cost) : "not proven in the time allowed");
    if (finding.reason) {
        line += " (" + boost::replace_all_copy(std::string(nameOf(finding.reason->kind)), "-", " ") + ")";
    }
    return finding.better ? line + "; better is " + toString(*finding.better) : line;
}

} // namespace

int runReview(const Arguments& arguments, Console& console) {
    console.setActivity("Searching");
    const Puzzle puzzle = readOnePuzzle(arguments.puzzle);
    const auto tree =
        std::make_shared<const FoldTree>(puzzle.goal, parseTypedMoves(plainText(arguments.moves)));
    Reviewer reviewer(proved(puzzle, arguments), tree);
    for (const int node : tree->tries()) {
        const FoldTree::Node& made = (*tree)[node];
        const Finding finding = reviewer.explain(node, limitsOf(arguments));
        nlohmann::json fields{{"fold", toString(made.fold)}, {"depth", made.depth}, {"cost", nullptr}};
        if (finding.cost) {
            fields["cost"] = *finding.cost;
        }
        if (finding.better) {
            fields["better"] = toString(*finding.better);
        }
        if (finding.reason) {
            fields["reason"] = nameOf(finding.reason->kind);
        }
        console.report(fields, lineOf(made, finding));
    }
    if (tree->tries().empty()) {
        console.remark("These moves hold no fold.");
    }
    return kExitSuccess;
}

} // namespace orime::cli
