// The FOLD and SVG files are judged from their text alone, as another program would read them.
#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <regex>
#include <set>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "app/export/text_formats.h"
#include "geometry/cut_lattice.h"
#include "geometry/lattice_outline.h"
#include "geometry/notation.h"
#include "geometry/sheet.h"
#include "geometry/tone_lattice.h"
#include "tests/support/sheets.h"
#include "tests/support/tone_folds.h"

namespace orime {
namespace {

using Json = nlohmann::json;
using Segment = std::pair<Vertex, Vertex>;
using Assignments = std::map<Segment, std::string>;

constexpr int kSide = kSquareSize * kVertexScale;

struct Sample {
    Sheet sheet;
    Folds folds;
    Paper paper;
    Json file;
};

constexpr int kSamplesOfAMode = 200;
constexpr int kSamplesOfASheet = 25;

/// Those of Shape, as many of Two-tone, and some on each other sheet.
std::vector<Sample> samples() {
    Random random(8);
    std::vector<Sample> all;
    const auto add = [&all](Sheet sheet, const Folds& folds) {
        const Paper paper(sheet, folds);
        all.push_back({sheet, folds, paper, Json::parse(foldFileOf(creasePatternOf(paper), "Sample"))});
    };
    for (int i = 0; i < 2 * kSamplesOfAMode; ++i) {
        add(Sheet::square(), i < kSamplesOfAMode ? test::randomFolds(random, 1 + i % 10)
                                                 : test::randomToneFolds(random, 1 + i % 10));
    }
    for (const Sheet sheet : kOtherSheets) {
        for (int i = 0; i < kSamplesOfASheet; ++i) {
            add(sheet, test::randomFolds(random, 1 + i % 6, sheet));
        }
    }
    return all;
}

Vertex vertexOf(const Json& frame, int index) {
    const Json& point = frame["vertices_coords"][index];
    return {static_cast<int>(point[0].get<double>() * kSide),
            static_cast<int>(point[1].get<double>() * kSide)};
}

Polygon polygonOf(const Json& frame, const Json& face) {
    Polygon polygon;
    for (const int corner : face) {
        polygon.push_back(vertexOf(frame, corner));
    }
    return polygon;
}

Assignments edgesOf(const Json& file) {
    Assignments edges;
    for (std::size_t i = 0; i < file["edges_vertices"].size(); ++i) {
        const Json& ends = file["edges_vertices"][i];
        edges[std::minmax(vertexOf(file, ends[0]), vertexOf(file, ends[1]))] = file["edges_assignment"][i];
    }
    return edges;
}

/// Without the seams, which lie flat.
Assignments creasesAndBordersOf(const Json& file) {
    Assignments edges = edgesOf(file);
    std::erase_if(edges, [](const auto& edge) { return edge.second == "J"; });
    return edges;
}

bool isOn(Segment edge, Vertex point) {
    const auto [from, to] = edge;
    return (to.x - from.x) * (point.y - from.y) == (to.y - from.y) * (point.x - from.x) && from <= point &&
           point <= to;
}

Vertex reflected(Vertex point, Vertex from, Vertex to) {
    const Vertex way{to.x - from.x, to.y - from.y};
    const int along = 2 * ((point.x - from.x) * way.x + (point.y - from.y) * way.y);
    const int length = way.x * way.x + way.y * way.y;
    return {2 * from.x - point.x + along * way.x / length, 2 * from.y - point.y + along * way.y / length};
}

/// Walks over the sheet's triangles from one that is held in place, and mirrors at every crease that it
/// crosses.
Lattice foldUp(Sheet sheet, const Assignments& edges, const Layer& held) {
    using Images = std::map<Vertex, Vertex>; // a triangle's corners, and where each lies folded
    Polygon heldOnSheet;
    for (const Vertex corner : held.outline) {
        heldOnSheet.push_back(held.placement.toSheet(corner));
    }
    const Lattice heldTriangles = latticeInside({heldOnSheet});
    int first = 0;
    while (!heldTriangles.has(first)) {
        ++first;
    }
    std::multimap<Segment, int> triangleBeside;
    for (int triangle = 0; triangle < kBoardTriangles; ++triangle) {
        const auto corners = cornersOf(triangle);
        for (int i = 0; i < 3 && sheet.region().has(triangle); ++i) {
            triangleBeside.emplace(std::minmax(corners[i], corners[(i + 1) % 3]), triangle);
        }
    }
    std::map<int, Images> placed;
    for (const Vertex corner : cornersOf(first)) {
        placed[first][corner] = held.placement.toBoard(corner);
    }
    Lattice covered;
    for (std::vector<int> open{first}; !open.empty();) {
        const auto corners = cornersOf(open.back());
        const Images images = placed.at(open.back());
        open.pop_back();
        covered =
            covered | latticeInside({{images.at(corners[0]), images.at(corners[1]), images.at(corners[2])}});
        for (int i = 0; i < 3; ++i) {
            const Vertex a = corners[i];
            const Vertex b = corners[(i + 1) % 3];
            const Vertex apex = corners[(i + 2) % 3];
            const auto [begin, end] = triangleBeside.equal_range(std::minmax(a, b));
            const auto next =
                std::find_if(begin, end, [&](auto& side) { return !placed.contains(side.second); });
            if (next == end) {
                continue;
            }
            const bool isCreased = std::ranges::any_of(
                edges, [&](auto& edge) { return isOn(edge.first, a) && isOn(edge.first, b); });
            const Vertex lyingFlat = reflected(images.at(apex), images.at(a), images.at(b));
            placed[next->second] = {{a, images.at(a)},
                                    {b, images.at(b)},
                                    {reflected(apex, a, b), isCreased ? images.at(apex) : lyingFlat}};
            open.push_back(next->second);
        }
    }
    return covered;
}

bool isInner(Vertex vertex, Sheet sheet) {
    for (const Polygon& ring : ringsOf(sheet.region())) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            if (isOn(std::minmax(ring[i], ring[(i + 1) % ring.size()]), vertex)) {
                return false;
            }
        }
    }
    return true;
}

TEST(FoldFile, FoldsUpFromItsEdgesAloneToTheSameSilhouette) {
    for (const auto& [sheet, folds, paper, file] : samples()) {
        EXPECT_TRUE(foldUp(sheet, creasesAndBordersOf(file), paper.layers().front()) ==
                    ToneLattice::after(sheet, folds).outline())
            << toString(folds);
    }
}

TEST(FoldFile, MeetsMaekawaAndKawasakiAtEveryInnerVertex) {
    int checked = 0;
    for (const auto& [sheet, folds, paper, file] : samples()) {
        SCOPED_TRACE(toString(folds));
        std::map<Vertex, std::map<double, std::string>> around;
        for (const auto& [edge, assignment] : creasesAndBordersOf(file)) {
            const auto [a, b] = edge;
            around[a][std::atan2(b.y - a.y, b.x - a.x)] = assignment;
            around[b][std::atan2(a.y - b.y, a.x - b.x)] = assignment;
        }
        std::erase_if(around, [on = sheet](const auto& entry) { return !isInner(entry.first, on); });
        for (const auto& [vertex, creases] : around) {
            int valleysLessMountains = 0;
            double everyOtherAngle = 0;
            int sign = -1;
            for (const auto& [bearing, assignment] : creases) {
                ASSERT_NE(assignment, "B");
                valleysLessMountains += assignment == "V" ? 1 : -1;
                everyOtherAngle += std::exchange(sign, -sign) * bearing;
            }
            EXPECT_EQ(std::abs(valleysLessMountains), 2);
            EXPECT_NEAR(everyOtherAngle, std::numbers::pi, 1e-9);
            ++checked;
        }
    }
    EXPECT_GT(checked, 500);
}

TEST(FoldFile, IsAPlaneGraphWithAnticlockwiseFaces) {
    for (const auto& [sheet, folds, paper, file] : samples()) {
        SCOPED_TRACE(toString(folds));
        const Assignments edges = edgesOf(file);
        const int vertices = static_cast<int>(file["vertices_coords"].size());
        EXPECT_EQ(edges.size(), file["edges_vertices"].size());
        EXPECT_EQ(vertices + file["faces_vertices"].size() + outlineOf(sheet.region()).holes(),
                  edges.size() + 1)
            << "Euler's formula";
        for (const auto& [edge, assignment] : edges) {
            int touching = 0;
            for (int i = 0; i < vertices; ++i) {
                touching += isOn(edge, vertexOf(file, i)) ? 1 : 0;
            }
            ASSERT_EQ(touching, 2);
        }
        Fraction area;
        for (const Json& face : file["faces_vertices"]) {
            area += areaOf(polygonOf(file, face));
        }
        EXPECT_EQ(area, Fraction(sheet.region().area(), kSquareTriangles))
            << "a clockwise face counts as less than nothing";
    }
}

TEST(FoldFile, OrdersEveryOverlappingPairSoThatTheRightFacesShow) {
    for (const auto& [sheet, folds, paper, file] : samples()) {
        SCOPED_TRACE(toString(folds));
        const Json& folded = file["file_frames"][0];
        std::vector<Lattice> regions;
        std::vector<bool> facesUp;
        for (const Json& face : file["faces_vertices"]) {
            regions.push_back(latticeInside({polygonOf(folded, face)}));
            facesUp.push_back(areaOf(polygonOf(folded, face)) > 0);
        }
        std::vector<Lattice> hidden(regions.size());
        std::set<std::pair<int, int>> listed;
        for (const Json& order : folded["faceOrders"]) {
            const auto [f, g, side] = order.get<std::array<int, 3>>();
            const auto [upper, lower] = (side == 1) == facesUp[g] ? std::pair(f, g) : std::pair(g, f);
            hidden[lower] = hidden[lower] | (regions[lower] & regions[upper]);
            listed.insert(std::minmax(f, g));
        }
        Lattice front;
        for (int f = 0; f < std::ssize(regions); ++f) {
            front = facesUp[f] ? front | (regions[f] - hidden[f]) : front;
            for (int g = 0; g < f; ++g) {
                ASSERT_EQ(listed.contains({g, f}), (regions[f] & regions[g]).area() > 0);
            }
        }
        EXPECT_EQ(Fraction(front.area(), kSquareTriangles), paper.frontArea());
        EXPECT_TRUE(front == ToneLattice::after(sheet, folds).fromAbove().front);
    }
}

TEST(FoldFile, HasAValleyForAFoldInFrontAndAMountainForOneBehind) {
    const auto assignmentsAfter = [](const char* folds) {
        const Assignments edges =
            edgesOf(Json::parse(foldFileOf(creasePatternOf(Paper(Sheet::square(), parseFolds(folds))), {})));
        return edges.at({{12, 0}, {12, kSide}}) + edges.at({{4, 0}, {4, kSide}});
    };
    EXPECT_EQ(assignmentsAfter("W6 E2b"), "VM");
    EXPECT_EQ(assignmentsAfter("W6b E2"), "MV");
}

TEST(FoldFile, HasACutAlongEveryEdgeOfThePatternAndNowhereElse) {
    Random random(28);
    for (int sample = 0; sample < 100; ++sample) {
        Folds folds = test::randomFolds(random, 2 + sample % 5);
        const Fold cut = folds.back();
        folds.pop_back();
        const Lattice pattern = patternOf(folds, cut);
        const Assignments edges =
            edgesOf(Json::parse(foldFileOf(creasePatternOf(Paper(Sheet::square(), folds), cut), "")));

        std::map<Segment, std::set<bool>> kindsBeside;
        for (const int triangle : Sheet::square().region().triangles()) {
            const auto corners = cornersOf(triangle);
            for (int i = 0; i < 3; ++i) {
                kindsBeside[std::minmax(corners[i], corners[(i + 1) % 3])].insert(pattern.has(triangle));
            }
        }
        for (const auto& [piece, kinds] : kindsBeside) {
            const bool isCut = std::ranges::any_of(edges, [side = piece](const auto& edge) {
                return edge.second == "C" && isOn(edge.first, side.first) && isOn(edge.first, side.second);
            });
            ASSERT_EQ(isCut, kinds.size() == 2) << toString(folds) << ", cut " << toString(cut);
        }
    }
}

TEST(CreaseSvg, DrawsTheFoldFilesEdgesInOrigamiSimulatorsColoursAndNothingElse) {
    const std::map<std::string, std::string> meanings{{"#ff0000", "M"}, {"#0000ff", "V"}, {"#000000", "B"}};
    const std::regex line(R"re(<line x1="(\d+)" y1="(\d+)" x2="(\d+)" y2="(\d+)" stroke="(#\w+)")re");
    for (const Sheet sheet : kSheets) {
        SCOPED_TRACE(sheet.name());
        const CreasePattern pattern =
            creasePatternOf(Paper(sheet, parseFolds(sheet.isSquare() ? "W5 SW9b N2 E1b" : "W6 SW7 E1b")));
        const std::string svg = creaseSvgOf(pattern);
        const Reach reach = sheet.region().reach();
        const Vertex topLeft{kVertexScale * reach.awayFrom(Direction::E),
                             kVertexScale * reach.towards(Direction::N)};
        Assignments drawn;
        for (std::sregex_iterator match(svg.begin(), svg.end(), line); match != std::sregex_iterator();
             ++match) {
            const auto at = [&](int part) {
                return Vertex{topLeft.x + std::stoi((*match)[part]) / 40,
                              topLeft.y - std::stoi((*match)[part + 1]) / 40};
            };
            drawn[std::minmax(at(1), at(3))] = meanings.at((*match)[5]);
        }
        EXPECT_EQ(drawn, creasesAndBordersOf(Json::parse(foldFileOf(pattern, {}))));
        EXPECT_EQ(std::ranges::count(svg, '<'), drawn.size() + 2);
    }
}

} // namespace
} // namespace orime
