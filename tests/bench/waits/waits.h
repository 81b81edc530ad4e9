#pragma once

#include <functional>
#include <string>
#include <vector>

namespace orime::test {

/// What a person does, up to the answer that they wait for. It throws if that is wrong.
using Action = std::function<void()>;

/// Makes a new input, which is small or large, and gives what is to be timed with it.
using Prepare = std::function<Action(bool isLarge)>;

/// How long each feature keeps a person waiting, by the clock on the wall.
class Waits {
public:
    /// `sizes` names the small input and the large one.
    void time(const std::string& feature, const std::string& sizes, const Prepare& prepare);

    /// The longest wait first.
    std::string table() const;

private:
    struct Row {
        std::string feature;
        std::string sizes;
        std::vector<double> small; ///< milliseconds, sorted
        std::vector<double> large;
    };

    std::vector<Row> rows_;
};

} // namespace orime::test
