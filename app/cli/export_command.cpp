#include <filesystem>

#include <QFile>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/export/export.h"

namespace orime::cli {

int runExport(const Arguments& arguments, Console& console) {
    const std::filesystem::path source(std::u8string(arguments.puzzle.begin(), arguments.puzzle.end()));
    std::error_code failure;
    const Pack pack = exists(source, failure) ? readPack(source) : packOf(openPuzzle(arguments.puzzle));

    const auto showProgress = [&](int done) {
        console.setActivity("Exporting: " + std::to_string(done) + " of " +
                            std::to_string(pack.puzzles.size()) + " solved");
    };
    showProgress(0);
    const QString path = QFile::decodeName(arguments.output.c_str());
    exportTo(path, pack,
             {.pageSize = arguments.letter ? PageSize::Letter : PageSize::A4, .progress = showProgress});
    console.report({{"file", path.toStdString()}, {"puzzles", pack.puzzles.size()}},
                   "Wrote " + arguments.output);
    return kExitSuccess;
}

} // namespace orime::cli
