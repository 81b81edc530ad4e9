#include "app/export/cut_outs.h"

#include <algorithm>
#include <functional>
#include <map>
#include <vector>

#include "app/export/print_style.h"
#include "app/render/figure_painter.h"
#include "generator/puzzle/guide_goal.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

struct CutOuts {
    Q_DECLARE_TR_FUNCTIONS(CutOuts)
};

constexpr double kBetweenSheets = 5 * Pages::kMillimetre;
constexpr double kNoteWidth = 30 * Pages::kMillimetre;
constexpr double kNoteHeight = 12 * Pages::kMillimetre;

/// A flat sheet, and the part of any pattern on it that is to be lost.
struct CutOut {
    Sheet sheet;
    std::optional<Lattice> scrap;
};

/// Of the box round the sheet, in millimetres.
QSizeF realSizeOf(Sheet sheet) {
    const Box box = flatFigureOf(sheet).bounds();
    return QSizeF(box.width(), box.height()) * eighthInMillimetres(sheet);
}

/// Beside a square, or above a sheet that is too wide for that.
void printNote(QPainter& painter, const QRectF& place, const QString& note) {
    painter.setPen(printTheme().muted);
    painter.setFont(printFont(TextStyle::Small));
    if (place.width() > place.height()) {
        painter.drawText(
            QRectF(place.left(), place.top() - kBetweenSheets / 2 - kNoteHeight, place.width(), kNoteHeight),
            Qt::TextWordWrap | Qt::AlignBottom, note);
    } else {
        painter.drawText(QRectF(place.right() + kBetweenSheets, place.top(), kNoteWidth, place.height()),
                         Qt::TextWordWrap, note);
    }
}

/// Its edges are not black, since they are not for the scissors yet.
void printPattern(QPainter& painter, const Lattice& scrap, const Viewport& view) {
    const QPainterPath kept = coverOf(silhouettesOf(Sheet::square().region() - scrap), view);
    painter.fillPath(kept, TargetColours::onPage().front);
    painter.strokePath(kept, QPen(printTheme().front, 1));
}

void printFace(QPainter& painter, const CutOut& cutOut, Ink face, const Viewport& view) {
    const Figure sheet = flatFigureOf(cutOut.sheet);
    if (cutOut.scrap) {
        printPattern(painter, face == Ink::Front ? *cutOut.scrap : cutOut.scrap->flipped(Direction::E), view);
    }
    if (face == Ink::Back) {
        // The back has no black edge, which would show on the sheet if the printer is a little out. Its
        // lines fill the whole box, since turning the leaf over may mirror a sheet, or swap two.
        const auto [min, max] = sheet.bounds();
        printGuide(painter, {{Patch{{{min, {max.x, min.y}, max, {min.x, max.y}}}, face, {}}}}, view);
        return;
    }
    if (cutOut.scrap) {
        painter.strokePath(coverOf(sheet, view), QPen(printTheme().ink, 1));
    } else {
        printFigure(painter, sheet, view);
    }
    printGuide(painter, sheet, view);
}

/// The sheets are of one size. They lie evenly about the page's centre, which is the one place that every way
/// of turning it over keeps.
void printFaces(Pages& pages, std::span<const CutOut> sheets, Ink face, const QString& note) {
    const QRectF page = pages.takePage();
    const int count = static_cast<int>(sheets.size());
    QPainter& painter = pages.painter();
    for (int i = 0; i < count; ++i) {
        const Box box = flatFigureOf(sheets[i].sheet).bounds();
        QRectF place({}, realSizeOf(sheets[i].sheet) * Pages::kMillimetre);
        place.moveCenter(page.center() +
                         QPointF(0, (i - (count - 1) / 2.0) * (place.height() + kBetweenSheets)));
        printFace(painter, sheets[i], face, centredIn(place, box, place.width() / box.width()));
        if (i == 0) {
            printNote(painter, place, note);
        }
    }
}

void printLeaf(Pages& pages, std::span<const CutOut> sheets) {
    pages.turnLeaf();
    if (sheets.front().scrap) {
        printFaces(pages, sheets, Ink::Front,
                   CutOuts::tr("Print on both sides at 100%, turning on the long edge, and cut out the black "
                               "square. Against the light, its two faces should agree."));
        printFaces(pages, sheets, Ink::Back,
                   CutOuts::tr("This is the back of the page before. If it came out on a leaf of its own, "
                               "leave it, and trace the pattern through against a window."));
        return;
    }
    printFaces(
        pages, sheets, Ink::Front,
        CutOuts::tr("Print on both sides at 100%, and cut along the black lines. The sheet is then %1 mm "
                    "wide, with lines on both faces.")
            .arg(realSizeOf(sheets.front().sheet).width()));
    printFaces(
        pages, sheets, Ink::Back,
        CutOuts::tr("This is the back of the page before. If it came out on a leaf of its own, leave it, "
                    "and measure the folds that have no line."));
}

} // namespace

void printCutOuts(Pages& pages, std::span<const Puzzle> puzzles, const std::stop_token& stop) {
    constexpr double kMillimetresOnALeaf = 240;
    // By height, and by whether they are plain.
    std::map<std::pair<double, bool>, std::vector<CutOut>, std::greater<>> byKind;
    for (const Puzzle& puzzle : puzzles) {
        if (foldsInRealPaper(puzzle)) {
            const CutOut cutOut{sheetOf(*puzzle.goal), puzzle.goal->start()->figure().scrap};
            byKind[{realSizeOf(cutOut.sheet).height(), !cutOut.scrap}].push_back(cutOut);
        }
    }
    for (const auto& [kind, alike] : byKind) {
        constexpr std::size_t kMostOnALeaf = 8;
        const std::size_t onALeaf =
            std::min(kMostOnALeaf, static_cast<std::size_t>(kMillimetresOnALeaf / kind.first));
        for (std::size_t done = 0; done < alike.size() && !stop.stop_requested(); done += onALeaf) {
            printLeaf(pages, std::span(alike).subspan(done, std::min(alike.size() - done, onALeaf)));
        }
    }
}

} // namespace orime
