#include "app/ui/board/description.h"

#include <algorithm>
#include <map>
#include <set>

#include <QLocale>
#include <QStringList>

#include "game/mismatch.h"
#include "generator/modes/registry.h"
#include "geometry/figure/cover.h"
#include "geometry/figure/flap.h"
#include "geometry/lattice_outline.h"

namespace orime {
namespace {

/// More than this cannot be held in mind. The cursor finds the rest.
constexpr std::size_t kMostNamed = 3;

/// The least region between lines of the guide that holds this one, and has no notch.
Lattice hullOf(const Lattice& region) {
    const Reach reach = region.reach();
    const auto keptTowards = [&](Direction direction) {
        return Lattice::keptBy(foldAt(direction, reach.awayFrom(direction)));
    };
    Lattice hull = keptTowards(kDirections.front());
    for (const Direction direction : kDirections) {
        hull = hull & keptTowards(direction);
    }
    return hull;
}

Patch patchOf(const Lattice& piece) {
    return figureOf(outlineOf(piece)).patches.front();
}

int diagonalEdgesOf(const Ring& ring) {
    int diagonals = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point edge = ring[(i + 1) % ring.size()] - ring[i];
        diagonals += edge.x != 0 && edge.y != 0 ? 1 : 0;
    }
    return diagonals;
}

Direction nearestDirectionTo(Point way) {
    return std::ranges::max(kDirections, {},
                            [way](Direction direction) { return dot(travelOf(direction), way); });
}

/// From the middle of its long side to its right angle.
Direction pointingOf(const Ring& triangle) {
    Point way;
    for (std::size_t i = 0; i < 3; ++i) {
        const Point first = triangle[i] - triangle[(i + 1) % 3];
        const Point second = triangle[i] - triangle[(i + 2) % 3];
        way = dot(first, second) == 0 ? first + second : way;
    }
    return nearestDirectionTo(way);
}

/// The topmost patch there.
std::optional<Ink> inkAt(const Figure& figure, Point point) {
    const auto top = std::find_if(figure.patches.rbegin(), figure.patches.rend(),
                                  [point](const Patch& patch) { return patch.covers(point); });
    return top != figure.patches.rend() ? std::optional(top->ink) : std::nullopt;
}

QString sentences(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(u' ');
}

} // namespace

QString Description::of(const Figure& figure, Mode mode) {
    switch (traitsOf(mode).surface) {
        case Surface::Grid:
            return ofGrid(figure);
        case Surface::Guide:
            break;
    }
    const TonePicture picture = pictureOf(figure);
    if (figure.scrap) {
        return sentences({ofOutline(picture.outline), tr("To lose: %1.").arg(ofPieces(*figure.scrap))});
    }
    return sentences({ofOutline(picture.outline), figure.facesMatter ? ofTones(picture) : QString()});
}

QString Description::ofOutline(const Lattice& region) {
    if (!isOnePiece(region)) {
        return tr("%1.").arg(ofPieces(region));
    }
    const Lattice hull = hullOf(region);
    const Patch outline = patchOf(hull);
    const Ring& ring = outline.rings.front();
    const Box box = outline.bounds();
    const bool isCutBox = ring.size() > 3 && diagonalEdgesOf(ring) < std::ssize(ring);
    const auto [min, max] = box;
    QStringList parts{tr("%1.").arg(
        placed(nameOfShape(isCutBox ? Ring{min, {max.x, min.y}, max, {min.x, max.y}} : ring), box))};

    const Reach reach = hull.reach();
    QStringList cuts;
    for (const Direction corner : {Direction::NW, Direction::NE, Direction::SW, Direction::SE}) {
        const Step step = stepOf(corner);
        const double depth =
            (step.x > 0 ? max.x : -min.x) + (step.y > 0 ? max.y : -min.y) - reach.towards(corner);
        if (isCutBox && depth > 0) {
            //: %1 is a corner, such as "top left", and %2 how far it is cut along each side.
            cuts << tr("%1 by %L2").arg(nameOfCorner(corner)).arg(depth);
        }
    }
    if (!cuts.isEmpty()) {
        parts << tr("Corners cut off: %1.").arg(cuts.join(QStringLiteral(", ")));
    }
    const Lattice filled = latticeInside({outlineOf(region).rings().front()});
    if (hull != filled) {
        parts << tr("Notched out: %1.").arg(ofPieces(hull - filled));
    }
    if (filled != region) {
        parts << tr("Open inside: %1.").arg(ofPieces(filled - region));
    }
    return sentences(parts);
}

QString Description::ofDifference(const Figure& paper, const Figure& target, Mode mode) {
    switch (traitsOf(mode).surface) {
        case Surface::Grid:
            return ofGridDifference(paper, target);
        case Surface::Guide:
            break;
    }
    if (paper.scrap) {
        return ofEdges(cutLatticeOf(paper));
    }
    const TonePicture shown = pictureOf(paper);
    const TonePicture wanted = pictureOf(target);
    const auto tell = [](const QString& sentence, const Lattice& region) {
        return region.isEmpty() ? QString() : sentence.arg(ofPieces(region));
    };
    const QString all =
        sentences({tell(tr("Missing: %1."), wanted.outline - shown.outline),
                   tell(tr("Too much: %1."), shown.outline - wanted.outline),
                   tell(tr("Wrong face: %1."), target.facesMatter ? clashOf(shown, wanted) : Lattice())});
    return all.isEmpty() ? tr("No difference.") : all;
}

QString Description::ofCell(const Box& cell, const Scene& scene, const Figure& target) {
    if (!scene.handling.hasGuide) {
        return ofGridCell(cell, scene.paper, target);
    }
    const auto tell = [&cell](const QString& sentence, const Figure& figure) {
        const QString cover = ofCover(cell, figure);
        return cover.isEmpty() ? cover : sentence.arg(cover);
    };
    const QString held =
        sentences({tell(tr("Paper: %1."), inKinds(scene.paper)),
                   tell(tr("Target: %1."), scene.paper.scrap ? Figure() : target),
                   tell(tr("Ghost: %1."), scene.overlay.showsGhost() ? scene.ghost : Figure())});
    return sentences(
        {tr("%L1 across, %L2 up.").arg(cell.min.x).arg(cell.min.y), held.isEmpty() ? tr("Empty.") : held});
}

QString Description::nameOf(Ink dye) {
    const std::array colours{tr("red"),    tr("blue"), tr("yellow"), tr("green"),
                             tr("purple"), tr("cyan"), tr("pink"),   tr("brown")};
    return colours[dyeIndex(dye)];
}

QString Description::ofTones(const TonePicture& picture) {
    if (picture.front.isEmpty() || picture.back().isEmpty()) {
        return picture.front.isEmpty() ? tr("Only the back shows.") : tr("Only the front shows.");
    }
    // The smaller tone lies on the other, as a figure on its ground.
    return picture.front.area() < picture.back().area()
               ? tr("The front shows in %1.").arg(ofPieces(picture.front))
               : tr("The back shows in %1.").arg(ofPieces(picture.back()));
}

QString Description::ofEdges(const CutLattice& paper) {
    // In the order of the first four directions, which cross them.
    const std::array slopes{tr("Upright: %1."), tr("Falling to the right: %1."), tr("Level: %1."),
                            tr("Rising to the right: %1.")};
    std::map<std::size_t, std::set<int>> linesBySlope;
    for (const Fold edge : paper.edges()) {
        linesBySlope[static_cast<std::size_t>(edge.direction) % slopes.size()].insert(edge.crease);
    }
    QStringList parts{tr("The two kinds of paper meet on these lines.")};
    for (const auto& [slope, lines] : linesBySlope) {
        QStringList numbers;
        for (const int line : lines) {
            numbers << QLocale().toString(line);
        }
        parts << slopes[slope].arg(numbers.join(QStringLiteral(", ")));
    }
    return sentences(parts);
}

QString Description::ofPieces(const Lattice& region) {
    std::vector<Lattice> pieces = piecesOf(region);
    std::ranges::stable_sort(pieces, std::ranges::greater(), &Lattice::area);
    QStringList names;
    for (std::size_t i = 0; i < std::min(pieces.size(), kMostNamed); ++i) {
        const Patch piece = patchOf(pieces[i]);
        names << placed(piece.rings.size() > 1 ? tr("a frame") : nameOfShape(piece.rings.front()),
                        piece.bounds());
    }
    if (pieces.size() > kMostNamed) {
        names << tr("and %n more", nullptr, static_cast<int>(pieces.size() - kMostNamed));
    }
    return names.join(QStringLiteral("; "));
}

QString Description::nameOfShape(const Ring& ring) {
    if (ring.size() == 3) {
        return tr("a triangle that points to the %1").arg(nameOfCorner(pointingOf(ring)));
    }
    if (ring.size() > 4) {
        return tr("a shape with %n corner(s)", nullptr, static_cast<int>(ring.size()));
    }
    const Point first = ring[1] - ring[0];
    const Point second = ring[2] - ring[1];
    const bool isEven = dot(first, first) == dot(second, second);
    switch (diagonalEdgesOf(ring)) {
        case 0:
            return isEven ? tr("a square") : tr("a rectangle");
        case 4:
            return isEven ? tr("a diamond") : tr("a tilted rectangle");
        default:
            return tr("a slanted band");
    }
}

QString Description::placed(const QString& shape, const Box& box) {
    //: %1 is a shape, such as "a square". The numbers are the lines that it lies between.
    return tr("%1, from %L2 to %L3 across and %L4 to %L5 up")
        .arg(shape)
        .arg(box.min.x)
        .arg(box.max.x)
        .arg(box.min.y)
        .arg(box.max.y);
}

QString Description::nameOfCorner(Direction direction) {
    const std::array names{tr("right"), tr("top right"),   tr("top"),    tr("top left"),
                           tr("left"),  tr("bottom left"), tr("bottom"), tr("bottom right")};
    return names[static_cast<std::size_t>(direction)];
}

QString Description::ofCover(const Box& cell, const Figure& figure) {
    // The cell's diagonals cut it into quarters, each of which is covered wholly or not at all.
    std::map<QString, std::vector<Direction>> quartersByFace;
    for (const Direction quarter : {Direction::E, Direction::N, Direction::W, Direction::S}) {
        if (const auto ink = inkAt(figure, cell.centre() + travelOf(quarter) * 0.3)) {
            const QString face = ink == Ink::Front || ink == Ink::TargetFront ? tr("front") : tr("back");
            const QString kind = ink == Ink::Scrap ? tr("to lose") : tr("to keep");
            const QString otherwise = figure.scrap ? kind : QString();
            quartersByFace[figure.facesMatter ? face : otherwise].push_back(quarter);
        }
    }
    QStringList parts;
    for (const auto& [face, quarters] : quartersByFace) {
        Point way;
        for (const Direction quarter : quarters) {
            way = way + travelOf(quarter);
        }
        const QString where = nameOfCorner(nearestDirectionTo(way));
        const std::array shares{
            tr("a quarter at the %1").arg(where),
            way == Point() ? tr("two opposite quarters") : tr("half at the %1").arg(where),
            tr("three quarters towards the %1").arg(where), tr("whole")};
        parts << sentences({face, shares[quarters.size() - 1]});
    }
    return parts.join(QStringLiteral(", "));
}

QString Description::ofGrid(const Figure& grid) {
    const Box box = grid.bounds();
    QStringList parts{tr("A grid %1 wide and %2 high.").arg(box.width()).arg(box.height())};
    for (int row = 0; row < box.height(); ++row) {
        QStringList names;
        for (int column = 0; column < box.width(); ++column) {
            names << nameOf(inkAt(grid, {box.min.x + column + 0.5, box.max.y - row - 0.5}).value());
        }
        parts << tr("Row %1: %2.").arg(row + 1).arg(names.join(QStringLiteral(", ")));
    }
    return sentences(parts);
}

QString Description::ofGridDifference(const Figure& paper, const Figure& target) {
    const Box shown = paper.bounds();
    const Box wanted = target.bounds();
    if (shown.max - shown.min != wanted.max - wanted.min) {
        return tr("The paper is %1 wide and %2 high, and the target %3 wide and %4 high.")
            .arg(shown.width())
            .arg(shown.height())
            .arg(wanted.width())
            .arg(wanted.height());
    }
    const std::vector<Box> wrong = wrongCells(paper, target);
    if (wrong.empty()) {
        return tr("No difference.");
    }
    QStringList parts{tr("%n cell(s) differ.", nullptr, static_cast<int>(wrong.size()))};
    for (std::size_t i = 0; i < std::min(wrong.size(), kMostNamed); ++i) {
        parts << ofGridCell(wrong[i], paper, target);
    }
    return sentences(parts);
}

QString Description::ofGridCell(const Box& cell, const Figure& paper, const Figure& target) {
    // Rows and columns count from the top left, of the paper and of the target alike.
    const auto topLeftOf = [](const Figure& grid) { return Point{grid.bounds().min.x, grid.bounds().max.y}; };
    const Point offset = cell.centre() - topLeftOf(paper);
    const QString shown = tr("Row %1, column %2: %3.")
                              .arg(0.5 - offset.y)
                              .arg(offset.x + 0.5)
                              .arg(nameOf(inkAt(paper, cell.centre()).value()));
    const auto wanted = target.patches.empty() ? std::nullopt : inkAt(target, topLeftOf(target) + offset);
    return wanted ? sentences({shown, tr("Target: %1.").arg(nameOf(*wanted))}) : shown;
}

} // namespace orime
