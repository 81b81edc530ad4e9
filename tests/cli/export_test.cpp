#include "tests/cli/cli.h"

namespace orime::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST_F(Cli, APathThatIsNotUtf8IsReadAsItIsAndNeverWrittenAsAnother) {
    const Outcome outcome = shell("mkdir new && cli export W4 -o 'new/caf\xe9.svg'; echo $?; ls new");
    EXPECT_EQ(outcome.out, "1\n");
    EXPECT_THAT(outcome.err, HasSubstr("the name is not UTF-8"));
    write("caf\xe9.orime", R"({"mode": "shape", "solution": "W4"})");
    EXPECT_EQ(object("solve 'caf\xe9.orime'")["solution"], "W4");
    EXPECT_EQ(object("export 'caf\xe9.orime' -o café.svg")["file"], "café.svg");
}

TEST_F(Cli, ItsOwnCardOpensAndAPictureWithNoCodeDoesNot) {
    ASSERT_EQ(run("export 'SW12 W6b' -o card.png").exitCode, 0);
    EXPECT_EQ(object("solve card.png")["code"], object("solve 'SW12 W6b'")["code"]);
    EXPECT_EQ(object("check card.png")["ok"], true);
    EXPECT_EQ(object("export card.png -o card.orime")["puzzles"], 1);
    ASSERT_EQ(shell("cli export W4 -o a.pdf && pdftoppm -png -r 9 -singlefile a.pdf bare").exitCode, 0);
    EXPECT_THAT(run("solve bare.png").err, StartsWith("bare.png: this is a picture (PNG)"));
}

TEST_F(Cli, ExportsOnePartOfAPdf) {
    const auto wordsOf = [this](const std::string& part) {
        return shell("cli export W5 -o a.pdf --part " + part + " && pdftotext a.pdf -").out;
    };
    EXPECT_THAT(wordsOf("Answers"), testing::AllOf(HasSubstr("W5"), testing::Not(HasSubstr("Name:"))));
    EXPECT_THAT(wordsOf("puzzles"), testing::AllOf(HasSubstr("Name:"), testing::Not(HasSubstr("W5"))));
    EXPECT_EQ(run("export W5 -o a.pdf --part sheets").exitCode, 2);
    EXPECT_THAT(run("export W5 -o a.svg --part answers").err, HasSubstr("only a PDF has parts"));
}

TEST_F(Cli, APackIsHandedOutAsCodesAndStaysSo) {
    write("pack.orime", R"({"name": "Homework", "puzzles": [{"mode": "cube", "solution": "N3"},
        {"mode": "shape", "name": "House", "solution": "SW12 SE-4"}]})");
    const Json expected = Json::parse(
        R"({"version": 2, "name": "Homework", "puzzles": [{"code": "ORM1-04QH-M56H-PQV2", "name": "House"}]})");
    EXPECT_THAT(run("export pack.orime -o codes.orime --part puzzles").err, HasSubstr("puzzle 1: skipped"));
    EXPECT_EQ(Json::parse(shell("cat codes.orime").out), expected);
    EXPECT_EQ(run("check codes.orime").exitCode, 0);
    EXPECT_EQ(Json::parse(shell("cli export codes.orime -o copy.orime >log && cat copy.orime").out),
              expected);
}

TEST_F(Cli, APackIsAWorksheetUnlessSheetsToCutOutAreAskedFor) {
    write("pack.orime", R"([{"mode": "shape", "solution": "W4"}, {"mode": "shape", "solution": "W5"}])");
    const auto wordsWith = [this](const std::string& flags) {
        return shell("cli export pack.orime -o a.pdf --part puzzles " + flags + " && pdftotext a.pdf -").out;
    };
    EXPECT_EQ(std::ranges::count(wordsWith(""), '\f'), 1);
    EXPECT_THAT(wordsWith("--layout cut-outs"), HasSubstr("Cut out a sheet"));
}

TEST_F(Cli, ItsOtherExportsAreRefusedAsWhatTheyAre) {
    for (const auto& [file, message] :
         {std::pair<std::string, std::string>{"a.fold", "this is a FOLD crease pattern"},

          {"a.svg", "this is a picture (SVG)"},
          {"a.pdf", "this is a PDF file"}}) {
        ASSERT_EQ(run("export W4 -o " + file).exitCode, 0);
        for (const std::string command : {"solve ", "check ", "export -o b.orime "}) {
            EXPECT_THAT(run(command + file).err, StartsWith(file + ": " + message));
        }
    }
}

} // namespace
} // namespace orime::test
