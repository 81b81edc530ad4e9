#include "app/pictures/pieces.h"

#include <algorithm>
#include <limits>

#include <QImage>
#include <QPainter>

#include "generator/find/tracing.h"

namespace orime {
namespace {

// As shares of the figure's longer side.
constexpr double kReachOfSmallPiece = 0.09;
constexpr double kReachOfLargePiece = 0.6;
constexpr double kNarrowGap = 0.06;
constexpr double kBridgeWidth = 0.015;

/// As a share of the largest piece's area.
constexpr double kLargePiece = 0.1;

struct Span {
    Point from;
    Point to;
    double length = std::numeric_limits<double>::infinity();
};

double sideOf(const Box& box) {
    return std::max(box.width(), box.height());
}

/// Points along the ring, no farther apart than the spacing.
Ring dotsAlong(const Ring& ring, double spacing) {
    constexpr int kMostDots = 1000;
    return evenlyAlong(ring, std::min(kMostDots, 1 + static_cast<int>(perimeterOf(ring) / spacing)));
}

Span shortestSpan(Point from, const Ring& dots) {
    const Point to =
        std::ranges::min(dots, {}, [from](Point other) { return dot(other - from, other - from); });
    return {from, to, lengthOf(to - from)};
}

Span shortestSpan(const Ring& first, const Ring& second) {
    Span shortest;
    for (const Point from : first) {
        shortest = std::ranges::min(shortest, shortestSpan(from, second), {}, &Span::length);
    }
    return shortest;
}

std::vector<Ring> dotsAlongEach(const std::vector<Ring>& pieces, double spacing) {
    std::vector<Ring> dots(pieces.size());
    std::ranges::transform(pieces, dots.begin(),
                           [=](const Ring& piece) { return dotsAlong(piece, spacing); });
    return dots;
}

/// The shortest that make one of all the pieces, by Prim's method.
std::vector<Span> bridgesBetween(const std::vector<Ring>& dots) {
    std::vector<Span> bridges;
    std::vector<std::pair<Span, const Ring*>> apart;
    for (std::size_t piece = 1; piece < dots.size(); ++piece) {
        apart.emplace_back(Span(), &dots[piece]);
    }
    for (const Ring* latest = &dots.front(); !apart.empty();) {
        for (auto& [span, piece] : apart) {
            span = std::ranges::min(span, shortestSpan(*piece, *latest), {}, &Span::length);
        }
        const auto nearest =
            std::ranges::min_element(apart, {}, [](const auto& one) { return one.first.length; });
        bridges.push_back(nearest->first);
        latest = nearest->second;
        apart.erase(nearest);
    }
    return bridges;
}

std::vector<Span> spansOfNarrowGaps(const std::vector<Ring>& dots, double widest) {
    std::vector<Span> spans;
    for (std::size_t piece = 1; piece < dots.size(); ++piece) {
        for (std::size_t larger = 0; larger < piece; ++larger) {
            for (const Point from : dots[piece]) {
                if (const Span span = shortestSpan(from, dots[larger]); span.length <= widest) {
                    spans.push_back(span);
                }
            }
        }
    }
    return spans;
}

QPointF pixelOf(Point point) {
    return {point.x, -point.y};
}

} // namespace

std::vector<bool> belongingTogether(const std::vector<Ring>& pieces) {
    Box figure = boundsOf(pieces.front());
    const std::vector<Ring> dots = dotsAlongEach(pieces, kBridgeWidth * sideOf(figure));
    const double large = kLargePiece * signedAreaOf(pieces.front());
    std::vector<bool> belongs(pieces.size());
    belongs.front() = true;
    for (std::vector<std::size_t> fresh{0}; !fresh.empty();) {
        const std::size_t latest = fresh.back();
        fresh.pop_back();
        for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
            const double reach =
                signedAreaOf(pieces[piece]) >= large ? kReachOfLargePiece : kReachOfSmallPiece;
            if (!belongs[piece] && shortestSpan(dots[piece], dots[latest]).length <= reach * sideOf(figure)) {
                belongs[piece] = true;
                fresh.push_back(piece);
                figure = figure.united(boundsOf(pieces[piece]));
            }
        }
    }
    return belongs;
}

Ring joined(const std::vector<Ring>& pieces, QSize size) {
    if (pieces.size() == 1) {
        return pieces.front();
    }
    const double side = sideOf(Patch{.rings = pieces}.bounds());
    const double width = std::max(4.0, kBridgeWidth * side);
    QImage canvas(size, QImage::Format_Alpha8);
    canvas.fill(Qt::transparent);
    QPainter painter(&canvas);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    for (const Ring& piece : pieces) {
        QPolygonF polygon(std::ssize(piece));
        std::ranges::transform(piece, polygon.begin(), pixelOf);
        painter.drawPolygon(polygon);
    }
    painter.setPen(QPen(Qt::black, width, Qt::SolidLine, Qt::RoundCap));
    const std::vector<Ring> dots = dotsAlongEach(pieces, width / 2);
    for (const auto& spans : {bridgesBetween(dots), spansOfNarrowGaps(dots, kNarrowGap * side)}) {
        for (const Span& span : spans) {
            painter.drawLine(pixelOf(span.from), pixelOf(span.to));
        }
    }
    painter.end();
    const auto isPainted = [&](int x, int y) { return canvas.constScanLine(y)[x] != 0; };
    return piecesOf(Mask::of(size.width(), size.height(), isPainted)).front();
}

} // namespace orime
