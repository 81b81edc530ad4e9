#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

namespace orime::test {

/// The path of a file in tests/data/.
std::filesystem::path dataFile(const std::string& name);

/// The cases of a file in tests/data/ that holds one JSON object a line. Throws if it has none.
std::vector<nlohmann::json> readVectors(const std::string& name);

} // namespace orime::test
