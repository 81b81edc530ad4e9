#include "sync/server/rules/alias.h"

#include <array>
#include <string_view>

#include <QStringList>

#include "generator/formats/safe_name.h"
#include "sync/server/rules/secret_random.h"

namespace orime::server {
namespace {

// Model-chosen so that no pair insults: no colour of skin, no part of the body, no animal used as a slur.
constexpr std::array kQualities{
    "Agile",  "Autumn",  "Bold",   "Brave", "Breezy", "Bright", "Calm",    "Careful", "Cheerful", "Clever",
    "Cosmic", "Curious", "Daring", "Deft",  "Eager",  "Folded", "Gentle",  "Gliding", "Graceful", "Jolly",
    "Keen",   "Kind",    "Lively", "Lucky", "Lunar",  "Merry",  "Misty",   "Neat",    "Nimble",   "Noble",
    "Paper",  "Patient", "Polar",  "Quiet", "Serene", "Snowy",  "Soaring", "Solar",   "Spring",   "Starry",
    "Steady", "Summer",  "Sunny",  "Swift", "Tidy",   "Vivid",  "Winter",  "Wise"};

constexpr std::array kThings{
    "Acorn",  "Badger",  "Breeze", "Brook",   "Cedar",   "Cloud",  "Clover",   "Comet",   "Crane", "Dolphin",
    "Dove",   "Falcon",  "Fern",   "Finch",   "Firefly", "Gecko",  "Ginkgo",   "Harbour", "Heron", "Ibis",
    "Island", "Kestrel", "Kite",   "Koala",   "Lantern", "Lark",   "Lotus",    "Lynx",    "Maple", "Meadow",
    "Orchid", "Owl",     "Pebble", "Pelican", "Penguin", "Pine",   "Pinwheel", "Puffin",  "River", "Robin",
    "Sail",   "Sparrow", "Star",   "Tiger",   "Tulip",   "Turtle", "Willow",   "Wren"};

/// Without 0, 1, 6 and 8, of which the well-known rude and hateful numbers are made.
constexpr std::string_view kDigits = "234579";
constexpr int kLeastDigits = 2;

} // namespace

std::string randomAlias(int earlierTries) {
    Random random = secretRandom();
    std::string alias = std::string(random.pick(kQualities)) + " " + random.pick(kThings) + " ";
    for (int digit = 0; digit < kLeastDigits + earlierTries; ++digit) {
        alias += random.pick(kDigits);
    }
    return alias;
}

std::string tidyAlias(const std::string& typed) {
    QStringList words = QString::fromStdString(safeName(typed)).toLower().split(' ', Qt::SkipEmptyParts);
    for (QString& word : words) {
        word[0] = word[0].toUpper();
    }
    return words.join(' ').toStdString();
}

} // namespace orime::server
