#include <QFile>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/wording.h"
#include "app/export/export.h"
#include "app/input/sources.h"
#include "geometry/input_error.h"

namespace orime::cli {

namespace {

ExportPart partNamed(const std::string& name) {
    if (name.empty()) {
        return ExportPart::Both;
    }
    return name == "answers" ? ExportPart::Answers : ExportPart::Puzzles;
}

std::optional<PrintLayout> layoutNamed(const std::string& name) {
    if (name.empty()) {
        return std::nullopt;
    }
    return name == "worksheet" ? PrintLayout::Worksheet : PrintLayout::CutOuts;
}

} // namespace

int runExport(const Arguments& arguments, Console& console) {
    const QString path = QFile::decodeName(arguments.output.c_str());
    if (QFile::encodeName(path).toStdString() != arguments.output) {
        throw InputError("cannot write " + path.toStdString() + ": the name is not UTF-8; choose another");
    }
    const SourcePuzzles source = readSource(arguments.puzzle);
    const Pack& pack = source.pack;
    const ExportPart part = partNamed(arguments.part);
    // An .orime file carries them on, unless that would show their folds.
    const bool carriesAll =
        path.endsWith(u'.' + endingOf(ExportFormat::Orime), Qt::CaseInsensitive) &&
        (part != ExportPart::Puzzles || withoutAnswers(pack).carried.size() == pack.carried.size());
    if (!carriesAll) {
        tellOfSkipped(arguments.puzzle, pack, console);
    }
    if (source.unreadCodes > 0) {
        console.complain("skipped " + counted(source.unreadCodes, "share code") +
                         ", with a typo or from a newer version of Orime");
    }

    const auto showProgress = [&](int done) {
        console.setActivity("Exporting: " + std::to_string(done) + " of " +
                            std::to_string(pack.puzzles.size()) + " solved");
    };
    showProgress(0);
    exportTo(path, pack,
             {.pageSize = arguments.letter ? PageSize::Letter : PageSize::A4,
              .part = part,
              .layout = layoutNamed(arguments.layout),
              .progress = showProgress});
    console.report({{"file", path.toStdString()}, {"puzzles", pack.puzzles.size()}},
                   "Wrote " + arguments.output);
    return kExitSuccess;
}

} // namespace orime::cli
