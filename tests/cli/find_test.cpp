#include "tests/cli/cli.h"

namespace orime::test {
namespace {

using testing::StartsWith;

TEST_F(Cli, FindGivesTheVeryShapeHoweverItIsTyped) {
    const Json house = object("find --outline '-20.5,1 -12.5,1 -12.5,5 -16.5,9 -20.5,5'");
    EXPECT_EQ(house["iou"], "1");
    EXPECT_EQ(house["percent"], 100);
    EXPECT_EQ(house["par"], 2);
    EXPECT_EQ(house["proven"], true);
    EXPECT_EQ(object("replay " + house["code"].get<std::string>() + " --folds 'SW12 SE-4'")["solved"], true);
    EXPECT_EQ(object("find --outline '(0, 0); (0, 4)\n[4 8] 8,4 8,−0 ４,0 0,0'"), house);
}

TEST_F(Cli, FindListsTheNearestFirstAsAPack) {
    ASSERT_EQ(shell("cli find --outline '0,0 5.3,0 5.3,2.2 2,6' --count 3 --seconds 0 --json > near.orime")
                  .exitCode,
              0);
    EXPECT_EQ(objects("check near.orime").size(), 3U);
    const auto near = objects("find --outline '0,0 5.3,0 5.3,2.2 2,6' --count 3 --seconds 0");
    EXPECT_GE(near.at(0)["percent"], near.at(2)["percent"]);
    EXPECT_GE(near.at(2)["percent"], 80);
}

TEST_F(Cli, FindReadsPicturesWithNoDisplay) {
    write("house.svg",
          R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99"><text y="9" font-size="6">a</text>
                          <path d="M10 90V50L50 10 90 50V90Z"/></svg>)");
    EXPECT_GE(object("find house.svg --seconds 0")["percent"], 99);
}

TEST_F(Cli, FindOrdersByLikenessOnEverySheetIfAsked) {
    const std::string tee = "find --outline '3,0 5,0 5,3 8,3 8,5 0,5 0,3 3,3' --seconds 0";
    const auto alike = object(tee + " --order Likeness");
    EXPECT_EQ(alike["likeness"], 100);
    EXPECT_EQ(alike["close"], true);
    EXPECT_TRUE(alike.contains("sheet"));
    EXPECT_FALSE(object(tee).contains("sheet"));
    EXPECT_EQ(run(tee + " --order size").exitCode, 2);
}

TEST_F(Cli, FindRefusesWhatIsNoOutline) {
    for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
             {"--outline '0,0 4,4 4,0 0,4'", "the outline crosses itself at 2,2"},
             {"--outline ''", "the outline is empty"},
             {"--outline '0,0 4,four'", "corner 2 of the outline: \"four\" is not a number"},
             {"--outline '0,0 4,nan 1,1'", "corner 2 of the outline: \"nan\" is not a number"},
             {"--outline '0,0 4,0 4'", "corner 3 of the outline: it has an x, but no y"},
             {"--outline '0,0 1e300,0 4,4'", "the outline is too large"},
             {"strip.orime", "strip.orime: this is no SVG, PNG or JPEG picture"},
             {"missing.png", "missing.png: No such file"}}) {
        const Outcome outcome = run("find " + arguments);
        EXPECT_EQ(outcome.exitCode, 1) << arguments;
        EXPECT_THAT(outcome.err, StartsWith(cause));
    }
    for (const char* wrong : {"find", "find a.png --outline 0,0", "find a.png --count 101"}) {
        EXPECT_EQ(run(wrong).exitCode, 2) << wrong;
    }
}

} // namespace
} // namespace orime::test
