#include <chrono>

#include <QFile>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/input/corner_text.h"
#include "app/pictures/trace.h"
#include "generator/find/finder.h"
#include "generator/find/tracing.h"

namespace orime::cli {
namespace {

Outline outlineAskedFor(const Arguments& arguments) {
    if (arguments.outline) {
        return Outline(parseCorners(QString::fromStdString(*arguments.outline)));
    }
    // A figure may be a small part of all that stands out in its picture.
    const Ring corners = Trace::ofFile(QFile::decodeName(arguments.picture.c_str())).outline().corners();
    return Outline(poseOntoSheet(boundsOf(corners)).apply(corners));
}

} // namespace

int runFind(const Arguments& arguments, Console& console) {
    console.setActivity("Searching");
    const bool isByLikeness = arguments.order == "likeness";
    const std::vector<Suggestion> found = findShapes(
        outlineAskedFor(arguments),
        {.count = arguments.count,
         .sizing = arguments.outline ? Sizing::AsDrawn : Sizing::Any,
         .order = isByLikeness ? FindOrder::Likeness : FindOrder::Match},
        std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(arguments.secondsToFind)));
    for (const Suggestion& suggestion : found) {
        if (&suggestion != &found.front()) {
            console.remark("");
        }
        const bool isProven = suggestion.puzzle.par.has_value();
        const int percent = percentOf(suggestion.match);
        Puzzle puzzle = suggestion.puzzle;
        puzzle.par = static_cast<int>(puzzle.solution.value().size());
        nlohmann::json fields{
            {"proven", isProven}, {"iou", toString(suggestion.match)}, {"percent", percent}};
        std::string title = "A match of " + std::to_string(percent);
        if (isByLikeness) {
            fields.update({{"likeness", suggestion.percentAlike()}, {"close", suggestion.comesClose()}});
            title = "A likeness of " + std::to_string(suggestion.percentAlike());
        }
        present(puzzle, title + (isProven ? "%" : "%, its par not proven"), fields, console);
    }
    if (isByLikeness && !found.front().comesClose()) {
        console.remark("\nNothing that was found comes close.");
    }
    return kExitSuccess;
}

} // namespace orime::cli
