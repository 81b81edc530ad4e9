#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>
#include <unistd.h>

namespace orime::test {

using Json = nlohmann::json;

struct Outcome {
    int exitCode = 0;
    std::string out;
    std::string err;
};

/// Runs the real program through a POSIX shell.
class Cli : public testing::Test {
protected:
    void SetUp() override {
        std::filesystem::create_directories(folder_);
        write("strip.orime", R"({"mode": "colour", "sheet": ["ABCDE"], "target": ["AED"]})");
    }

    void TearDown() override { std::filesystem::remove_all(folder_); }

    void write(const std::string& name, const std::string& text) const {
        std::ofstream(folder_ / name) << text;
    }

    /// In the script, `cli` is the program.
    Outcome shell(const std::string& script) const {
        const std::string line =
            "cli() { '" ORIME_CLI "' \"$@\"; }; cd '" + folder_.string() + "' && (" + script + ") >out 2>err";
        const int status = std::system(line.c_str());
        return {WEXITSTATUS(status), read("out"), read("err")};
    }

    Outcome run(const std::string& arguments) const { return shell("cli " + arguments); }

    /// The objects of a call that must succeed quietly.
    std::vector<Json> objects(const std::string& arguments) const {
        const Outcome outcome = run(arguments + " --json");
        EXPECT_EQ(outcome.exitCode, 0) << arguments;
        EXPECT_EQ(outcome.err, "") << arguments;
        std::vector<Json> lines;
        std::istringstream out(outcome.out);
        for (std::string line; std::getline(out, line);) {
            lines.push_back(Json::parse(line));
        }
        return lines;
    }

    Json object(const std::string& arguments) const { return objects(arguments).at(0); }

private:
    std::string read(const std::string& name) const {
        std::ostringstream text;
        text << std::ifstream(folder_ / name).rdbuf();
        return text.str();
    }

    std::filesystem::path folder_ =
        std::filesystem::path(testing::TempDir()) / ("orime cli ü " + std::to_string(getpid()));
};

} // namespace orime::test
