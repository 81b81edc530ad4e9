#include "app/export/text_formats.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <sstream>

#include <nlohmann/json.hpp>

namespace orime {
namespace {

using Json = nlohmann::json;

constexpr int kSide = kSquareSize * kVertexScale;

struct LineStyle {
    const char* assignment;
    int foldAngle;
    const char* stroke; ///< null if it is not drawn
};

LineStyle styleOf(const CreasePattern::Line& line) {
    constexpr std::array<LineStyle, 5> styles{{{"B", 0, "#000000"},
                                               {"M", -180, "#ff0000"},
                                               {"V", 180, "#0000ff"},
                                               {"J", 0, nullptr},
                                               {"C", 0, "#00ff00"}}};
    return styles.at(static_cast<std::size_t>(line.kind));
}

/// Sixteenths are exact in binary.
Json onUnitSquare(Vertex vertex) {
    return {static_cast<double>(vertex.x) / kSide, static_cast<double>(vertex.y) / kSide};
}

Json foldedFormOf(const CreasePattern& pattern) {
    Json frame{{"frame_classes", {"foldedForm"}},
               {"frame_attributes", {"2D"}},
               {"frame_parent", 0},
               {"frame_inherit", true},
               {"faceOrders", Json::array()}};
    for (const CreasePattern::Corner& corner : pattern.corners) {
        frame["vertices_coords"].push_back(onUnitSquare(corner.folded));
    }
    for (const auto [upper, lower] : pattern.overlaps) {
        // 1 puts the first face on the side to which the second's normal points, as it lies folded.
        frame["faceOrders"].push_back({upper, lower, pattern.faces[lower].isTurnedOver ? -1 : 1});
    }
    return frame;
}

} // namespace

std::string foldFileOf(const CreasePattern& pattern, const std::string& title) {
    Json file{{"file_spec", 1.2},
              {"file_creator", "Orime " ORIME_VERSION},
              {"file_classes", {"singleModel"}},
              {"frame_classes", {"creasePattern"}},
              {"frame_attributes", {"2D"}},
              {"frame_unit", "unit"}};
    if (!title.empty()) {
        file["file_title"] = title;
    }
    for (const CreasePattern::Corner& corner : pattern.corners) {
        file["vertices_coords"].push_back(onUnitSquare(corner.onSheet));
    }
    for (const CreasePattern::Line& line : pattern.lines) {
        file["edges_vertices"].push_back({line.from, line.to});
        file["edges_assignment"].push_back(styleOf(line).assignment);
        file["edges_foldAngle"].push_back(styleOf(line).foldAngle);
    }
    for (const CreasePattern::Face& face : pattern.faces) {
        file["faces_vertices"].push_back(face.corners);
        file["faces_edges"].push_back(face.lines);
    }
    file["file_frames"].push_back(foldedFormOf(pattern));
    return file.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string creaseSvgOf(const CreasePattern& pattern) {
    constexpr int kScale = 40;
    constexpr int kRim = 10;
    const auto onSheet = pattern.corners | std::views::transform(&CreasePattern::Corner::onSheet);
    const int left = std::ranges::min(onSheet, {}, &Vertex::x).x;
    const int top = std::ranges::max(onSheet, {}, &Vertex::y).y;
    const int width = (std::ranges::max(onSheet, {}, &Vertex::x).x - left) * kScale + 2 * kRim;
    const int height = (top - std::ranges::min(onSheet, {}, &Vertex::y).y) * kScale + 2 * kRim;
    std::ostringstream svg;
    svg.imbue(std::locale::classic());
    svg << R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" << width << R"(" height=")" << height
        << R"(" viewBox="0 0 )" << width << ' ' << height << "\">\n";
    const auto writeEnd = [&](int end, int corner) {
        const Vertex vertex = pattern.corners[corner].onSheet;
        svg << " x" << end << "=\"" << kRim + (vertex.x - left) * kScale << "\" y" << end << "=\""
            << kRim + (top - vertex.y) * kScale << '"';
    };
    for (const CreasePattern::Line& line : pattern.lines) {
        if (styleOf(line).stroke == nullptr) {
            continue;
        }
        svg << "<line";
        writeEnd(1, line.from);
        writeEnd(2, line.to);
        svg << " stroke=\"" << styleOf(line).stroke << R"(" stroke-width="2" stroke-linecap="round"/>)"
            << '\n';
    }
    svg << "</svg>\n";
    return svg.str();
}

} // namespace orime
