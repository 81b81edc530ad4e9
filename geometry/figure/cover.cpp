#include "geometry/figure/cover.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <ranges>
#include <utility>

#include "geometry/lattice_outline.h"

namespace orime {
namespace {

/// A point inside each triangle of a cell, in the order of Lattice::Side.
constexpr std::array<Point, 4> kQuarters{{{0.2, 0.5}, {0.5, 0.2}, {0.5, 0.8}, {0.8, 0.5}}};

/// Marks the triangles under the patch, and tells whether any was new.
bool addTo(Lattice& cover, const Patch& patch) {
    const Box box = patch.bounds();
    bool added = false;
    for (int y = static_cast<int>(std::floor(box.min.y)); y < box.max.y; ++y) {
        for (int x = static_cast<int>(std::floor(box.min.x)); x < box.max.x; ++x) {
            int triangle = 4 * ((y - kBoardMin) * kBoardSize + x - kBoardMin);
            for (const Point quarter : kQuarters) {
                if (!cover.has(triangle) && patch.covers({x + quarter.x, y + quarter.y})) {
                    cover.add(triangle);
                    added = true;
                }
                ++triangle;
            }
        }
    }
    return added;
}

bool isTwoToneTarget(const Figure& figure) {
    return !figure.patches.empty() && isTone(figure.patches.back().ink);
}

} // namespace

Figure visiblePart(const Figure& figure) {
    if (isTwoToneTarget(figure)) {
        return figure;
    }
    Lattice cover;
    Figure visible{.facesMatter = figure.facesMatter, .scrap = figure.scrap};
    for (const Patch& patch : std::views::reverse(figure.patches)) {
        if (addTo(cover, patch)) {
            visible.patches.push_back(patch);
        }
    }
    std::ranges::reverse(visible.patches);
    return visible;
}

Figure flattened(const Figure& figure) {
    if (isTwoToneTarget(figure)) {
        return figure;
    }
    Figure cells;
    Figure layers;
    std::ranges::partition_copy(figure.patches, std::back_inserter(cells.patches),
                                std::back_inserter(layers.patches), isDye, &Patch::ink);
    std::ranges::move(silhouettesOf(regionUnder(layers)).patches, std::back_inserter(cells.patches));
    return cells;
}

Lattice regionUnder(const Figure& figure) {
    Lattice cover;
    for (const Patch& patch : figure.patches) {
        addTo(cover, patch);
    }
    return cover;
}

Figure silhouettesOf(const Lattice& region, Ink ink) {
    Figure figure;
    for (const Silhouette& outline : outlinesOf(region)) {
        figure.patches.push_back(figureOf(outline).patches.front());
        figure.patches.back().ink = ink;
    }
    return figure;
}

Figure partWithin(const Figure& layers, const Lattice& region) {
    Figure part;
    for (const Patch& layer : layers.patches) {
        for (Patch& piece : silhouettesOf(regionUnder({{layer}}) & region).patches) {
            part.patches.push_back({std::move(piece.rings), layer.ink, layer.placement});
        }
    }
    return part;
}

Figure scrapOf(const Patch& layer, const Figure& paper) {
    return paper.scrap ? partWithin({{Patch{layer.rings, Ink::Scrap, layer.placement}}}, *paper.scrap)
                       : Figure();
}

CutLattice cutLatticeOf(const Figure& paper) {
    return {regionUnder(paper) - paper.scrap.value(), *paper.scrap};
}

Figure inKinds(const Figure& figure) {
    if (!figure.scrap) {
        return figure;
    }
    const auto [keep, lose] = cutLatticeOf(figure);
    Figure kinds = silhouettesOf(keep, Ink::Front);
    std::ranges::move(silhouettesOf(lose, Ink::Scrap).patches, std::back_inserter(kinds.patches));
    kinds.scrap = figure.scrap;
    return kinds;
}

TonePicture pictureOf(const Figure& figure) {
    TonePicture picture;
    for (const Patch& patch : std::views::reverse(figure.patches)) {
        const Lattice hidden = picture.outline;
        if (addTo(picture.outline, patch) && (patch.ink == Ink::Front || patch.ink == Ink::TargetFront)) {
            picture.front = picture.front | (picture.outline - hidden);
        }
    }
    return picture;
}

Figure figureOf(const TonePicture& picture) {
    Figure figure = figureOf(outlineOf(picture.outline));
    figure.facesMatter = true;
    const auto addTone = [&figure](const Lattice& region, Ink ink) {
        Patch tone{{}, ink, {}};
        for (Patch& piece : silhouettesOf(region).patches) {
            std::ranges::move(piece.rings, std::back_inserter(tone.rings));
        }
        if (!tone.rings.empty()) {
            figure.patches.push_back(std::move(tone));
        }
    };
    addTone(picture.front, Ink::TargetFront);
    addTone(picture.back(), Ink::TargetBack);
    return figure;
}

} // namespace orime
