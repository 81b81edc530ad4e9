#include "generator/puzzle/mode.h"

#include <fstream>
#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "generator/content/levels.h"
#include "generator/curate/plans.h"
#include "generator/formats/puzzle_file.h"
#include "generator/formats/share_code.h"
#include "generator/modes/registry.h"

namespace orime {
namespace {

using testing::HasSubstr;

/// The messages of one context in the catalogue that lupdate does not write.
std::string contextIn(const std::string& language, const std::string& context) {
    std::ostringstream file;
    file << std::ifstream(ORIME_TRANSLATIONS "/levels_" + language + ".ts").rdbuf();
    const std::string text = file.str();
    const std::size_t start = text.find("<name>" + context + "</name>");
    return text.substr(start, text.find("</context>", start) - start);
}

bool translates(const std::string& messages, const std::string& english) {
    const std::string start = "<source>" + english + "</source><translation>";
    const std::size_t found = messages.find(start);
    return found != std::string::npos && messages[found + start.size()] != '<';
}

TEST(Modes, EachIsReadByItsNamesAndListed) {
    for (const Mode mode : kModes) {
        EXPECT_EQ(parseMode(nameOf(mode)), mode);
        EXPECT_THAT(listOfModes(), HasSubstr(std::string(nameOf(mode))));
        for (const std::string_view name : traitsOf(mode).otherNames) {
            EXPECT_EQ(parseMode(name), mode);
        }
    }
    EXPECT_EQ(parseMode(" Color "), Mode::Colour);
}

TEST(Modes, OneThatThisVersionLacksIsToldApartFromDamage) {
    EXPECT_THROW(parseMode("cube"), UnknownMode);
    EXPECT_THROW(decodeGoal({{"mode", "cube"}}), UnknownMode);
    EXPECT_THROW(parsePack(R"({"mode": "cube", "solution": "W6b"})"), UnknownMode);
    EXPECT_THROW(parseShareCode("ORM2-04KW-3X3A-6V28"), UnknownMode);
    EXPECT_THROW(findShareCodes("Try ORM2-04KW-3X3A-6V28!"), UnknownMode);
}

TEST(Modes, EachPlansTheChaptersThatItShips) {
    for (const Mode mode : kModes) {
        EXPECT_FALSE(plansOf(mode).candidates(0));
        EXPECT_FALSE(plansOf(mode).candidates(static_cast<int>(chaptersOf(mode).size()) + 1));
        EXPECT_EQ(plansOf(mode).candidates(1).value().name, chaptersOf(mode).front().name);
    }
}

TEST(Modes, EveryTitleIsTranslated) {
    for (const char* language : {"de", "ja"}) {
        const std::string messages = contextIn(language, "Modes");
        for (const Mode mode : kModes) {
            const ModeTraits& traits = traitsOf(mode);
            for (const char* title : {traits.title, traits.dailyTitle, traits.puzzleTitle}) {
                EXPECT_TRUE(translates(messages, title)) << language << ": " << title;
            }
        }
    }
}

TEST(Levels, EveryShapeLevelHasANameAndEveryNameIsTranslated) {
    std::vector<std::string> names;
    for (const Mode mode : kModes) {
        for (const Pack& chapter : chaptersOf(mode)) {
            names.push_back(chapter.name);
            for (const Puzzle& level : chapter.puzzles) {
                if (mode == Mode::Shape || !level.name.empty()) {
                    names.push_back(level.name);
                }
            }
        }
    }
    for (const char* language : {"de", "ja"}) {
        const std::string messages = contextIn(language, "Levels");
        for (const std::string& name : names) {
            EXPECT_TRUE(translates(messages, name)) << language << ": \"" << name << '"';
        }
    }
}

} // namespace
} // namespace orime
