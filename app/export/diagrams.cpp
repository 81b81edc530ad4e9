#include "app/export/diagrams.h"

#include <algorithm>
#include <ranges>

#include <QPainterPath>

#include "app/export/print_style.h"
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

constexpr int kColumns = 3;
constexpr double kCaptionHeight = 22;
constexpr double kRowHeight = 54 * Pages::kMillimetre;
constexpr double kPadding = 14;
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

/// A curve with an open head, as for a valley fold.
void printArrow(QPainter& painter, QPointF from, QPointF to) {
    const QPointF way = to - from;
    const QPointF bend = (from + to) / 2 + QPointF(way.y(), -way.x()) * 0.3;
    QPainterPath arrow(from);
    arrow.quadTo(bend, to);
    for (const double spread : {-28.0, 28.0}) {
        arrow.moveTo(to);
        arrow.lineTo(to + QLineF::fromPolar(8, QLineF(to, bend).angle() + spread).p2());
    }
    // A white rim keeps it clear of dark cells.
    painter.strokePath(arrow, QPen(Qt::white, 3.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(arrow, QPen(printTheme().ink, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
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
    painter.setPen(penOf(Kind::Valley, 1.6));
    painter.drawLine(crease);

    // From the middle of the flap's far edge, or its tip, to where that lands.
    const Point tip = std::ranges::max(corners, {}, [&](Point p) { return depthIn(fold, p); });
    const auto [left, right] = cornersAtDepth(depthIn(fold, tip));
    const Point middle = (left + right) * 0.5;
    const Point from = footOn(fold, middle) * 0.15 + middle * 0.85;
    printArrow(painter, view.toScreen(from), view.toScreen(mirrored(fold, from)));
}

void printCreasePattern(QPainter& painter, const CreasePattern& pattern, const Viewport& view) {
    for (const CreasePattern::Line& line : pattern.lines) {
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
        return {pages_.width() / kColumns - 2 * kPadding, kRowHeight - kCaptionHeight - 2 * kPadding};
    }

    QRectF next(const QString& caption) {
        const int column = count_++ % kColumns;
        if (column == 0) {
            row_ = pages_.take(kRowHeight);
        }
        const QPointF corner(row_.left() + column * row_.width() / kColumns + kPadding, row_.top());
        pages_.painter().setPen(printTheme().ink);
        printLine(pages_.painter(), {corner, QSizeF(pictureSize().width(), kCaptionHeight)}, caption,
                  printFont(TextStyle::Body), Qt::AlignHCenter);
        return {corner + QPointF(0, kCaptionHeight + kPadding * 0.75), pictureSize()};
    }

private:
    Pages& pages_;
    QRectF row_;
    int count_ = 0;
};

} // namespace

void printLegend(Pages& pages, bool withMountains) {
    constexpr double kSampleWidth = 44;
    QPainter& painter = pages.painter();
    const QRectF strip = pages.take(30);
    const double width = strip.width() / kColumns;
    const auto sampleFor = [&](int column, const QString& meaning) {
        const QPointF start(strip.left() + column * width, strip.center().y());
        painter.setPen(printTheme().muted);
        printLine(painter,
                  {start.x() + kSampleWidth + 8, strip.top(), width - kSampleWidth - 12, strip.height()},
                  meaning, printFont(TextStyle::Small));
        return QLineF(start, start + QPointF(kSampleWidth, 0));
    };
    const QLineF arrow = sampleFor(0, Diagrams::tr("Fold all layers over"));
    printArrow(painter, arrow.p1(), arrow.p2());
    const QLineF valley = sampleFor(1, Diagrams::tr("Valley fold"));
    painter.setPen(penOf(Kind::Valley, 1.6));
    painter.drawLine(valley);
    if (withMountains) {
        const QLineF mountain = sampleFor(2, Diagrams::tr("Mountain fold"));
        painter.setPen(penOf(Kind::Mountain, 1.6));
        painter.drawLine(mountain);
    }
}

void printDiagrams(Pages& pages, const QString& heading, const Puzzle& puzzle) {
    const Folds& folds = puzzle.solution.value();
    PositionPtr position = puzzle.goal->start();
    std::vector<Figure> papers{position->figure()};
    for (const Fold fold : folds) {
        position = position->after(fold);
        papers.push_back(position->figure());
    }

    // One scale for every step, with room for where each flap lands.
    Cells cells(pages);
    std::vector<Box> frames;
    double scale = cells.pictureSize().height() / 4;
    for (std::size_t i = 0; i < papers.size(); ++i) {
        frames.push_back(papers[i].bounds().united(papers[std::min(i + 1, folds.size())].bounds()));
        scale = std::min(scale, scaleToFit(frames.back(), cells.pictureSize()));
    }

    // An answer stays on one page, unless it is very long.
    constexpr int kMostRowsKeptTogether = 3;
    const int count = static_cast<int>(papers.size()) + (foldsInRealPaper(puzzle) ? 1 : 0);
    const int rows = std::min((count + kColumns - 1) / kColumns, kMostRowsKeptTogether);
    pages.skip(kPadding / 2);
    pages.need(pages.heightOf(heading, TextStyle::Strong) + rows * kRowHeight);
    pages.write(heading, TextStyle::Strong);
    for (std::size_t i = 0; i < papers.size(); ++i) {
        const bool isFold = i < folds.size();
        const QString step = isFold ? QString::fromStdString(toString(folds[i])) : Diagrams::tr("Done");
        const QString caption = QStringLiteral("%1.  %2").arg(i + 1).arg(step);
        const Viewport view = centredIn(cells.next(caption), frames[i], scale);
        printFigure(pages.painter(), visiblePart(papers[i]), view);
        if (foldsInRealPaper(puzzle)) {
            printGuide(pages.painter(), papers[i], view, kGuideStrength);
        }
        if (isFold) {
            printFold(pages.painter(), papers[i], folds[i], view);
        }
    }
    if (foldsInRealPaper(puzzle)) {
        const QRectF cell = cells.next(Diagrams::tr("Unfolded again"));
        printCreasePattern(pages.painter(), creasePatternOf(Paper(folds)),
                           centredIn(cell, papers.front().bounds(), scale));
    }
}

} // namespace orime
