#include "app/export/diagrams.h"

#include <algorithm>
#include <ranges>

#include <QPainterPath>

#include "app/export/print_style.h"
#include "app/export/steps.h"
#include "app/render/scissors.h"
#include "generator/modes/registry.h"
#include "geometry/crease_pattern.h"
#include "geometry/figure/cover.h"
#include "geometry/figure/flap.h"
#include "geometry/notation.h"

namespace orime {
namespace {

struct Diagrams {
    Q_DECLARE_TR_FUNCTIONS(Diagrams)
};

using Kind = CreasePattern::Kind;

constexpr int kColumns = 4;
constexpr double kCaptionHeight = 22;
constexpr double kWordsHeight = 44;
constexpr int kWordsSize = 11;
constexpr double kRowHeight = 49 * Pages::kMillimetre + kWordsHeight;
constexpr double kPadding = 14;
constexpr double kMostMagnified = 2.5;
constexpr double kGuideStrength = 0.4; // so that the edges of layers stand out

QPen penOf(Kind kind, double width) {
    QPen pen(printTheme().ink, width, Qt::SolidLine, Qt::FlatCap);
    if (kind == Kind::Valley) {
        pen.setDashPattern({4, 2.5});
    } else if (kind == Kind::Mountain) {
        pen.setDashPattern({6, 1.5, 1, 1.5});
    }
    return pen;
}

/// A white rim keeps it clear of dark cells.
void printRimmed(QPainter& painter, const QPainterPath& path, Qt::PenStyle style = Qt::SolidLine) {
    painter.strokePath(path, QPen(Qt::white, 3.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(printTheme().ink, 1.4, style, Qt::RoundCap, Qt::RoundJoin));
}

/// In front, a curve with an open head. Behind, it is dotted from the crease on, and has half a hollow head.
void printArrow(QPainter& painter, QPointF from, QPointF to, FoldSide side) {
    const QPointF way = to - from;
    const QPointF bend = (from + to) / 2 + QPointF(way.y(), -way.x()) * 0.3;
    const QPointF crest = (from + to) / 4 + bend / 2;
    const auto barb = [&](double length, double spread) {
        return to + QLineF::fromPolar(length, QLineF(to, bend).angle() + spread).p2();
    };
    QPainterPath rise(from);
    rise.quadTo((from + bend) / 2, crest);
    QPainterPath fall(crest);
    fall.quadTo((bend + to) / 2, to);
    QPainterPath head;
    if (side == FoldSide::InFront) {
        head.addPolygon({barb(8, -28), to, barb(8, 28)});
        rise.connectPath(fall);
        rise.addPath(head);
        printRimmed(painter, rise);
        return;
    }
    head.addPolygon({to, barb(10, 0), barb(12, -35), to});
    printRimmed(painter, fall, Qt::DotLine);
    printRimmed(painter, rise);
    painter.fillPath(head, Qt::white);
    painter.strokePath(head, QPen(printTheme().ink, 1.2));
}

void printCut(QPainter& painter, const Figure& paper, Fold cut, const Viewport& view) {
    constexpr double kBladeLength = 15;
    QLineF line = runOfCut(paper, cut, view);
    const QLineF blades = QLineF::fromPolar(kBladeLength, line.angle());
    line.setLength(line.length() + kBladeLength / 2);
    painter.setPen(penOf(Kind::Cut, 2));
    painter.drawLine(line);
    paintScissors(painter, blades.translated(line.p1() - blades.p2() / 2), 1, printTheme().accent);
}

void printFold(QPainter& painter, const Figure& paper, Fold fold, const Viewport& view) {
    std::vector<Point> corners;
    for (const Patch& patch : paper.patches) {
        std::ranges::copy(flapPart(fold, patch.rings.front()), std::back_inserter(corners));
    }
    const Point along = travelOf(turned(fold.direction, 2));
    const auto cornersAtDepth = [&](double depth) {
        auto level = corners | std::views::filter([&](Point p) { return depthIn(fold, p) == depth; });
        return std::ranges::minmax(level, {}, [&](Point p) { return dot(p, along); });
    };

    const auto [first, last] = cornersAtDepth(0);
    const Point overshoot = along * (9 / view.scale);
    const QLineF crease(view.toScreen(first - overshoot), view.toScreen(last + overshoot));
    painter.setPen(QPen(Qt::white, 3));
    painter.drawLine(crease);
    painter.setPen(penOf(fold.isBehind() ? Kind::Mountain : Kind::Valley, 1.6));
    painter.drawLine(crease);

    // From the middle of the flap's far edge, or its tip, to where that lands.
    const Point tip = std::ranges::max(corners, {}, [&](Point p) { return depthIn(fold, p); });
    const auto [left, right] = cornersAtDepth(depthIn(fold, tip));
    const Point middle = (left + right) * 0.5;
    const Point from = footOn(fold, middle) * 0.15 + middle * 0.85;
    printArrow(painter, view.toScreen(from), view.toScreen(mirrored(fold, from)), fold.side);
}

/// The crease pattern, or what a cut leaves of the sheet.
void printUnfolded(QPainter& painter, const Puzzle& puzzle, const Viewport& view) {
    if (cutOf(puzzle)) {
        printFigure(painter, puzzle.goal->figure(), view, {.silhouette = TargetColours::onPage().front});
        return;
    }
    const CreasePattern pattern = creasePatternOf(Paper(sheetOf(*puzzle.goal), puzzle.solution.value()));
    for (const CreasePattern::Line& line : pattern.lines) {
        if (line.kind == Kind::Seam) {
            continue;
        }
        painter.setPen(penOf(line.kind, 0.8));
        painter.drawLine(view.toScreen(toPoint(pattern.corners[line.from].onSheet)),
                         view.toScreen(toPoint(pattern.corners[line.to].onSheet)));
    }
}

/// Hands out the cells of rows on the pages, each under its caption.
class Cells {
public:
    explicit Cells(Pages& pages) : pages_(pages) {}

    QSizeF pictureSize() const {
        return {pages_.width() / kColumns - 2 * kPadding,
                kRowHeight - kCaptionHeight - kWordsHeight - 2 * kPadding};
    }

    /// Gives the room for the picture, between the caption and the words.
    QRectF next(const QString& caption, const QString& words = {}) {
        const int column = count_++ % kColumns;
        if (column == 0) {
            row_ = pages_.take(kRowHeight);
        }
        const QPointF corner(row_.left() + column * row_.width() / kColumns + kPadding, row_.top());
        pages_.painter().setPen(printTheme().ink);
        printLine(pages_.painter(), {corner, QSizeF(pictureSize().width(), kCaptionHeight)}, caption,
                  printFont(TextStyle::Body), Qt::AlignHCenter);
        const QRectF below(corner.x() - kPadding * 0.75, row_.bottom() - kWordsHeight - 4,
                           pictureSize().width() + kPadding * 1.5, kWordsHeight);
        QFont font = printFont(TextStyle::Small);
        font.setPixelSize(kWordsSize);
        pages_.painter().setFont(font);
        pages_.painter().drawText(below, Qt::AlignHCenter | Qt::TextWordWrap | Qt::TextDontClip, words);
        return {corner + QPointF(0, kCaptionHeight + kPadding * 0.75), pictureSize()};
    }

private:
    Pages& pages_;
    QRectF row_;
    int count_ = 0;
};

/// What heads the picture of the paper after that many folds, and what is said under it.
std::pair<QString, QString> wordsOfStep(const Puzzle& puzzle, const Figure& paper, std::size_t made) {
    if (const Folds& folds = puzzle.solution.value(); made < folds.size()) {
        return {QString::fromStdString(toString(folds[made])),
                StepWords::of(paper, folds[made], *puzzle.goal)};
    }
    if (const std::optional<Fold> cut = cutOf(puzzle)) {
        return {Diagrams::tr("Cut %1").arg(QString::fromStdString(toString(*cut))), StepWords::ofCut()};
    }
    return {Diagrams::tr("Done"), {}};
}

bool goesBehind(const Puzzle& puzzle) {
    return std::ranges::any_of(puzzle.solution.value(), &Fold::isBehind);
}

/// What each step's picture shows. Paper that must reach a target keeps its place. Any other needs only room
/// for where the flap lands.
std::vector<Box> framesOf(const Puzzle& puzzle, const std::vector<Figure>& papers) {
    std::vector<Box> frames;
    Box all = papers.front().bounds();
    for (std::size_t i = 0; i < papers.size(); ++i) {
        frames.push_back(papers[i].bounds().united(papers[std::min(i + 1, papers.size() - 1)].bounds()));
        all = all.united(frames.back());
    }
    if (traitsOf(puzzle.goal->mode()).foldsToOutline()) {
        std::ranges::fill(frames, all);
    }
    return frames;
}

} // namespace

void printLegend(Pages& pages, const std::vector<Puzzle>& puzzles) {
    constexpr double kSampleWidth = 44;
    QPainter& painter = pages.painter();
    const auto sampleFor = [&](const QRectF& strip, int column, const QString& meaning) {
        const double width = strip.width() / 2;
        const QPointF start(strip.left() + column * width, strip.center().y());
        painter.setPen(printTheme().muted);
        printLine(painter,
                  {start.x() + kSampleWidth + 8, strip.top(), width - kSampleWidth - 12, strip.height()},
                  meaning, printFont(TextStyle::Small));
        return QLineF(start, start + QPointF(kSampleWidth, 0));
    };
    const auto explainLine = [&](const QRectF& strip, Kind kind, const QString& meaning) {
        const QLineF line = sampleFor(strip, 0, meaning);
        painter.setPen(penOf(kind, 1.6));
        painter.drawLine(line);
    };
    const auto explainArrow = [&](const QRectF& strip, FoldSide side, const QString& meaning) {
        const QLineF arrow = sampleFor(strip, 1, meaning);
        printArrow(painter, arrow.p1(), arrow.p2(), side);
    };
    pages.write(
        Captions::notationFor(puzzles) + u' ' +
            Diagrams::tr("So SW13 turns the top right corner down to the left, along the line x + y = 13."),
        TextStyle::Small);
    const QRectF first = pages.take(24);
    explainLine(first, Kind::Valley, Diagrams::tr("Valley fold"));
    explainArrow(first, FoldSide::InFront, Diagrams::tr("Fold all layers over"));
    if (std::ranges::any_of(puzzles, foldsInRealPaper)) {
        const QRectF second = pages.take(24);
        explainLine(second, Kind::Mountain, Diagrams::tr("Mountain fold"));
        if (std::ranges::any_of(puzzles, goesBehind)) {
            explainArrow(second, FoldSide::Behind, Diagrams::tr("Fold all layers behind"));
        }
    }
}

void printDiagrams(Pages& pages, const QString& heading, const Puzzle& puzzle) {
    const Folds& folds = puzzle.solution.value();
    const std::vector<Figure> papers = papersOf(puzzle);
    const std::vector<Box> frames = framesOf(puzzle, papers);

    // One scale for every step.
    Cells cells(pages);
    double scale = cells.pictureSize().height() / 4;
    for (const Box& frame : frames) {
        scale = std::min(scale, scaleToFit(frame, cells.pictureSize()));
    }

    // An answer stays on one page, unless it is very long.
    constexpr int kMostRowsKeptTogether = 3;
    const int count = static_cast<int>(papers.size()) + (foldsInRealPaper(puzzle) ? 1 : 0);
    const int rows = std::min((count + kColumns - 1) / kColumns, kMostRowsKeptTogether);
    pages.skip(kPadding / 2);
    pages.need(pages.heightOf(heading, TextStyle::Strong) + rows * kRowHeight);
    pages.write(heading, TextStyle::Strong);
    if (const std::optional<ThickStep> thick = firstThickStep(puzzle)) {
        pages.write(Diagrams::tr("Step %1 goes through %2 layers, which is too thick for ordinary paper.")
                        .arg(thick->number)
                        .arg(thick->layers),
                    TextStyle::Small);
    }
    const std::optional<Fold> cut = cutOf(puzzle);
    for (std::size_t i = 0; i < papers.size(); ++i) {
        const auto [step, words] = wordsOfStep(puzzle, papers[i], i);
        // Paper that is to be cut gets very small, and its place does not matter.
        const double ownScale =
            cut ? std::min(kMostMagnified * scale, scaleToFit(frames[i], cells.pictureSize())) : scale;
        const Viewport view =
            centredIn(cells.next(QStringLiteral("%1.  %2").arg(i + 1).arg(step), words), frames[i], ownScale);
        if (traitsOf(puzzle.goal->mode()).foldsToOutline()) {
            printStartingPlace(pages.painter(), sheetOf(*puzzle.goal), view);
        }
        printFigure(pages.painter(), visiblePart(papers[i]), view);
        if (foldsInRealPaper(puzzle)) {
            printGuide(pages.painter(), papers[i], view, kGuideStrength);
        }
        if (i < folds.size()) {
            printLineNumbers(pages.painter(), frames[i], view);
            printFold(pages.painter(), papers[i], folds[i], view);
        } else if (cut) {
            printCut(pages.painter(), papers[i], *cut, view);
        }
    }
    if (foldsInRealPaper(puzzle)) {
        printUnfolded(pages.painter(), puzzle,
                      centredIn(cells.next(Diagrams::tr("Unfolded again")), papers.front().bounds(), scale));
    }
}

} // namespace orime
