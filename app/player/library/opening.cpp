#include "app/player/library/opening.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QUrl>

#include "geometry/input_error.h"

namespace orime {
namespace {

struct Opening {
    Q_DECLARE_TR_FUNCTIONS(Opening)
};

Pack readSource(const QString& source) {
    if (static_cast<std::size_t>(source.size()) > kMaxPuzzleFileBytes) {
        throw InputError(Opening::tr("the text is too long: the limit is %1 MiB")
                             .arg(kMaxPuzzleFileBytes >> 20U)
                             .toStdString());
    }
    QString text = source.trimmed();
    if (text.startsWith(QChar::ByteOrderMark)) {
        text.remove(0, 1);
    }
    // File managers put quotes round a path that is copied.
    if (text.size() > 1 && text.startsWith(u'"') && text.endsWith(u'"')) {
        text = text.sliced(1).chopped(1);
    }
    if (text.isEmpty()) {
        throw InputError(Opening::tr("there is nothing to open").toStdString());
    }
    if (text.startsWith(u"file:", Qt::CaseInsensitive)) {
        return readPack(QUrl(text).toLocalFile());
    }
    if (text.startsWith(u'{')) {
        return parsePack(text.toStdString());
    }
    return QFileInfo::exists(text) ? readPack(text) : packOf(openPuzzle(text.toStdString()));
}

/// A refusal may quote all that was pasted. Its place is at the start, and its cause at the end.
QString shortened(const QString& fault) {
    constexpr qsizetype kHalf = 150;
    const QString line = fault.simplified();
    return line.size() <= 2 * kHalf ? line : line.first(kHalf) + QStringLiteral(" … ") + line.last(kHalf);
}

} // namespace

Opened openSources(const QStringList& sources, const QString& libraryFolder, const std::stop_token& stop) {
    Opened opened;
    try {
        Pack pack = readSource(sources.value(0));
        for (const QString& source : sources.mid(1)) {
            pack.name = Opening::tr("Opened together").toStdString();
            std::ranges::move(readSource(source).puzzles, std::back_inserter(pack.puzzles));
        }
        if (pack.puzzles.empty()) {
            throw InputError(Opening::tr("the pack has no puzzles").toStdString());
        }
        const KeptPackPtr kept = PuzzleLibrary::asImported(std::move(pack));
        if (standsForOnePuzzle(kept->pack)) {
            opened.puzzle = kept->pack.puzzles.front();
        } else if (!stop.stop_requested()) {
            opened.pack = kept;
            PuzzleLibrary::save(libraryFolder, *kept);
        }
    } catch (const InputError& error) {
        opened.fault = shortened(QString::fromUtf8(error.what()));
    }
    return opened;
}

} // namespace orime
