#include <chrono>

#include <QFile>
#include <QGuiApplication>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/input/corner_text.h"
#include "app/render/headless.h"
#include "app/render/picture_outline.h"
#include "generator/find/finder.h"

namespace orime::cli {
namespace {

Outline outlineAskedFor(const Arguments& arguments) {
    if (arguments.outline) {
        return Outline(parseCorners(QString::fromStdString(*arguments.outline)));
    }
    const auto application = applicationIfMissing();
    return readPictureOutline(QFile::decodeName(arguments.picture.c_str()));
}

} // namespace

int runFind(const Arguments& arguments, Console& console) {
    console.setActivity("Searching");
    const std::vector<Suggestion> found = findShapes(
        outlineAskedFor(arguments),
        {.count = arguments.count, .sizing = arguments.outline ? Sizing::AsDrawn : Sizing::Any},
        std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(arguments.secondsToFind)));
    for (const Suggestion& suggestion : found) {
        if (&suggestion != &found.front()) {
            console.remark("");
        }
        const bool isProven = suggestion.puzzle.par.has_value();
        const int percent = percentOf(suggestion.match);
        Puzzle puzzle = suggestion.puzzle;
        puzzle.par = static_cast<int>(puzzle.solution.value().size());
        present(puzzle, "A match of " + std::to_string(percent) + (isProven ? "%" : "%, its par not proven"),
                {{"proven", isProven}, {"iou", toString(suggestion.match)}, {"percent", percent}}, console);
    }
    return kExitSuccess;
}

} // namespace orime::cli
