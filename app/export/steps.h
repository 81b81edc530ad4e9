#pragma once

#include <optional>
#include <vector>

#include <QCoreApplication>

#include "generator/puzzle/puzzle.h"

namespace orime {

/// The paper before each fold of the puzzle's solution, and after the last.
std::vector<Figure> papersOf(const Puzzle& puzzle);

/// The most layers that the crease goes through at any one place.
int layersCreased(const Figure& paper, Fold fold);

struct ThickStep {
    int number = 0; ///< from 1
    int layers = 0;
};

/// The first fold of its solution that ordinary paper will hardly take, if it is for real paper.
std::optional<ThickStep> firstThickStep(const Puzzle& puzzle);

/// A fold for someone who holds the paper. Its lines have no numbers, so they are counted from the flap's
/// end.
class StepWords {
    Q_DECLARE_TR_FUNCTIONS(StepWords)

public:
    static QString of(const Figure& paper, Fold fold, const Goal& goal);

    static QString ofCut();
};

} // namespace orime
