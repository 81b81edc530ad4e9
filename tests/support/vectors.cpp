#include "tests/support/vectors.h"

#include <fstream>
#include <stdexcept>

namespace orime::test {

std::filesystem::path dataFile(const std::string& name) {
    return std::filesystem::path(ORIME_TEST_DATA) / name;
}

std::vector<nlohmann::json> readVectors(const std::string& name) {
    std::ifstream file(dataFile(name));
    std::vector<nlohmann::json> cases;
    for (std::string line; std::getline(file, line);) {
        cases.push_back(nlohmann::json::parse(line));
    }
    if (cases.empty()) {
        throw std::runtime_error("no cases in " + name);
    }
    return cases;
}

} // namespace orime::test
