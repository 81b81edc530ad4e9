#pragma once

#include <cstdint>

#include <QTemporaryDir>

#include "generator/formats/puzzle_file.h"
#include "generator/puzzle/random.h"

namespace orime::test {

/// Random puzzles and files, so that nothing can have been tuned to them.
class Inputs {
public:
    explicit Inputs(std::uint64_t seed) : random_(seed) {}

    Random& random() { return random_; }

    /// A fresh deal.
    Puzzle puzzle(Mode mode, int par);

    /// Of a mode on the guide, with no par. Its folds are random, and at most one more than the fewest.
    Puzzle unproven(Mode mode, int folds);

    /// Of every mode, and of par 3.
    Pack pack(int puzzles);

    /// A name for a new file.
    QString path(const QString& ending);
    QString fileOf(const Pack& pack);

    /// A JPEG of a Shape target on a coloured ground, that many pixels wide.
    QString photo(int width);

private:
    Random random_;
    QTemporaryDir folder_;
    int files_ = 0;
};

} // namespace orime::test
