#include "app/player/library/opening.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTextStream>
#include <QUrl>

#include "app/input/card.h"
#include "app/input/causes.h"
#include "app/input/sources.h"
#include "app/pictures/picture_file.h"
#include "generator/modes/registry.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

struct Sources {
    Q_DECLARE_TR_FUNCTIONS(Sources)
};

QString tidied(const QString& source) {
    if (static_cast<std::size_t>(source.size()) > kMaxPuzzleFileBytes) {
        throw InputError(Sources::tr("the text is too long: the limit is %1 MiB")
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
        throw InputError(Sources::tr("there is nothing to open").toStdString());
    }
    return text;
}

std::optional<client::Invitation> invitationIn(const QString& source) {
    const QString text = tidied(source);
    QFile file(text.startsWith(u"file:", Qt::CaseInsensitive) ? QUrl(text).toLocalFile() : text);
    if (!QFileInfo(file).isFile()) {
        return client::Invitation::find(text);
    }
    return file.size() <= client::Invitation::kLongestMessage && file.open(QIODevice::ReadOnly)
               ? client::Invitation::find(QTextStream(&file).readAll())
               : std::nullopt;
}

SourcePuzzles puzzlesFrom(const QString& source) {
    const QString text = tidied(source);
    if (text.startsWith(u"file:", Qt::CaseInsensitive)) {
        return {readSourceFile(QUrl(text).toLocalFile().toStdString())};
    }
    if (text.startsWith(u'{')) {
        return {parsePack(text.toStdString())};
    }
    return readSource(text.toStdString());
}

void append(Pack& pack, Pack more) {
    const std::size_t before = pack.puzzles.size() + pack.carried.size();
    for (CarriedPuzzle& puzzle : more.carried) {
        puzzle.place += before;
        pack.carried.push_back(std::move(puzzle));
    }
    pack.hidesAnswers = pack.hidesAnswers || more.hidesAnswers;
    std::ranges::move(more.puzzles, std::back_inserter(pack.puzzles));
}

/// Throws unless there is something to play.
SourcePuzzles gathered(const QStringList& sources) {
    SourcePuzzles all = puzzlesFrom(sources.value(0));
    for (const QString& source : sources.mid(1)) {
        SourcePuzzles more = puzzlesFrom(source);
        append(all.pack, std::move(more.pack));
        all.unreadCodes += more.unreadCodes;
    }
    if (all.pack.puzzles.empty()) {
        throw InputError((!all.pack.carried.empty() ? Sources::tr("its puzzles need a newer version of Orime")
                                                    : Sources::tr("the pack has no puzzles"))
                             .toStdString());
    }
    if (sources.size() > 1 || all.codes > 1) {
        all.pack.name = Sources::tr("Opened together").toStdString();
    }
    return all;
}

/// A refusal may quote all that was pasted. Its place is at the start, and its cause at the end.
QString shortened(const QString& fault) {
    constexpr qsizetype kHalf = 150;
    const QString line = fault.simplified();
    return line.size() <= 2 * kHalf ? line : line.first(kHalf) + QStringLiteral(" … ") + line.last(kHalf);
}

Opened openedOf(SourcePuzzles all, const std::stop_token& stop) {
    Opened opened{.unreadCodes = all.unreadCodes};
    if (standsForOnePuzzle(all.pack)) {
        opened.puzzle = all.pack.puzzles.front();
        opened.puzzle->par.reset();
    } else if (!stop.stop_requested()) {
        opened.pack = PuzzleLibrary::asImported(std::move(all.pack));
        try {
            opened.packFile = opened.pack->file();
        } catch (const InputError& error) {
            opened.fault = shortened(causeOf(error));
        }
    }
    return opened;
}

template <typename Open>
Opened openedOrFault(const Open& open) {
    try {
        return open();
    } catch (const UnknownMode& error) {
        return {.fault =
                    Sources::tr("%1. A newer version of Orime may open it.").arg(shortened(causeOf(error)))};
    } catch (const InputError& error) {
        return {.fault = shortened(causeOf(error))};
    }
}

} // namespace

Opened openSources(const QStringList& sources, const std::stop_token& stop) {
    return openedOrFault([&]() -> Opened {
        for (const QString& source : sources) {
            if (std::optional<client::Invitation> invitation = invitationIn(source)) {
                return {.invitation = std::move(invitation)};
            }
        }
        return openedOf(gathered(sources), stop);
    });
}

Opened openPicture(const QImage& picture) {
    return openedOrFault([&] {
        const std::optional<Puzzle> puzzle = puzzleOnCard(takePicture(picture));
        if (!puzzle) {
            throw InputError(ErrorText::tr("no QR code of a puzzle can be read in this picture"));
        }
        return openedOf({packOf(*puzzle)}, {});
    });
}

} // namespace orime
