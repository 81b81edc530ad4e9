#include "app/pictures/module/ground.h"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace orime {
namespace {

/// The ground is sought in a copy of this size, in which grain has evened out.
constexpr int kSurveyedSide = 256;
constexpr double kMargin = 0.025;

// In levels of 255.
constexpr int kLeastEdge = 7;
constexpr int kLeastContrast = 10;
constexpr int kAlikeColours = 16;
constexpr int kWhite = 235;

/// The greatest that the function gives for any of the three channels.
template <typename OfChannel>
Bitmap greatestOf(OfChannel ofChannel) {
    const Bitmap ofTwo(pixMinOrMax(nullptr, ofChannel(0), ofChannel(1), L_CHOOSE_MAX));
    return Bitmap(pixMinOrMax(nullptr, ofTwo, ofChannel(2), L_CHOOSE_MAX));
}

/// The part of a margin that lies in one stretch of gently changing colour.
struct Shore {
    int x = 0; ///< of one of its pixels
    int y = 0;
    int pixels = 0;
    std::array<int, 3> sums{};

    int level(int channel) const { return sums[channel] / pixels; }
    bool isWhite() const { return std::min({level(0), level(1), level(2)}) >= kWhite; }
    bool isLike(const Shore& other) const {
        const auto apart = [&](int channel) { return std::abs(level(channel) - other.level(channel)); };
        return std::max({apart(0), apart(1), apart(2)}) <= kAlikeColours;
    }
};

std::vector<Shore> shoresOf(const Channels& picture, const Bitmap& gentle, const Bitmap& margin) {
    const Bitmap labels(pixConnCompTransform(gentle, 4, 32));
    std::map<int, Shore> byLabel;
    for (int y = 0; y < margin.height(); ++y) {
        for (int x = 0; x < margin.width(); ++x) {
            if (margin.at(x, y) != 0 && gentle.at(x, y) != 0) {
                Shore& shore = byLabel.try_emplace(labels.at(x, y), Shore{x, y}).first->second;
                ++shore.pixels;
                for (int channel = 0; channel < 3; ++channel) {
                    shore.sums[channel] += picture[channel].at(x, y);
                }
            }
        }
    }
    std::vector<Shore> shores;
    shores.reserve(byLabel.size());
    for (const auto& entry : byLabel) {
        shores.push_back(entry.second);
    }
    return shores;
}

/// Where the ground shows. It is empty if the region has none.
Bitmap bareGroundOf(const Channels& picture, const Bitmap& region) {
    const Bitmap margin = region - shrunk(region, region.pixelsIn(kMargin));
    const Bitmap steepness = greatestOf([&](int channel) {
        return Bitmap(pixSubtractGray(nullptr, Bitmap(pixDilateGray3(picture[channel], 3, 3)),
                                      Bitmap(pixErodeGray3(picture[channel], 3, 3))));
    });
    // On a table's grain, an edge has to be steeper. A thin frame may take up half of the margin.
    const int edge = std::max(kLeastEdge, 3 * levelAtRank(steepness, margin, 0.25));
    const Bitmap gentle = region - above(steepness, edge);

    // A figure that touches the edges cuts the ground into several stretches, which count together. It may
    // then hold as much of the margin as the ground does, and a person takes white for the ground.
    const std::vector<Shore> shores = shoresOf(picture, gentle, margin);
    const auto main = std::ranges::max_element(shores, {}, [&](const Shore& shore) {
        int pixels = 0;
        for (const Shore& other : shores) {
            pixels += other.isLike(shore) ? other.pixels : 0;
        }
        return shore.isWhite() ? 2 * pixels : pixels;
    });
    const Bitmap seeds(pixCreateTemplate(gentle));
    for (const Shore& shore : shores) {
        pixSetPixel(seeds, shore.x, shore.y, shore.isLike(*main) ? 1 : 0);
    }
    return Bitmap(pixSeedfillBinary(nullptr, seeds, gentle, 4));
}

/// The channel as it would be with nothing on the ground: each pixel as the nearest bare one.
Bitmap spreadFrom(const Bitmap& bare, const Bitmap& channel) {
    const Bitmap seeds(pixCopy(nullptr, channel));
    pixSetMasked(seeds, bare - above(channel, 0), 1); // since 0 stands for no seed
    pixSetMasked(seeds, Bitmap(pixInvert(nullptr, bare)), 0);
    return Bitmap(pixSeedspread(seeds, 4));
}

Bitmap sampledTo(const Bitmap& region, const Bitmap& model) {
    return Bitmap(pixResizeToMatch(Bitmap(pixScaleBySamplingToSize(region, model.width(), model.height())),
                                   model, 0, 0));
}

} // namespace

Bitmap standingOut(const Channels& picture, const Bitmap& region, double enlargement) {
    const auto surveyed = [&](int channel) {
        const auto reduced = [&](int side) {
            return std::max(3, side * kSurveyedSide / region.longerSide());
        };
        return scaledTo(picture[channel], reduced(region.width()), reduced(region.height()));
    };
    const Channels survey{surveyed(0), surveyed(1), surveyed(2)};
    const Bitmap bare = bareGroundOf(survey, sampledTo(region, survey[0]));
    if (areaOf(bare) == 0) {
        return Bitmap(pixCreateTemplate(region));
    }

    // Each pixel is judged at the full size, so that a thin line lasts.
    const Bitmap contrast = greatestOf([&](int channel) {
        const Bitmap ground = scaledTo(spreadFrom(bare, survey[channel]), region.width(), region.height());
        return Bitmap(pixAbsDifference(picture[channel], ground));
    });
    const int grain = levelAtRank(contrast, sampledTo(bare, region), 0.9);

    // Blur and a JPEG's ripples lie beside a strong edge, and are much weaker than it.
    constexpr int kRippleReach = 7;
    constexpr float kRippleShare = 0.4F;
    constexpr int kStrongestRipple = 45;
    const int span = 2 * qRound(kRippleReach * enlargement) + 1;
    const Bitmap ripple(pixDilateGray(contrast, span, span));
    pixMultConstantGray(ripple, kRippleShare);
    pixSetMasked(ripple, above(ripple, kStrongestRipple), kStrongestRipple);
    const Bitmap overRipple = above(Bitmap(pixSubtractGray(nullptr, contrast, ripple)), 0);
    return region & overRipple & above(contrast, std::max(kLeastContrast, 5 * grain / 2));
}

} // namespace orime
