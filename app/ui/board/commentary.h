#pragma once

#include <QCoreApplication>

#include "game/review.h"

namespace orime {

/// What the review has found, in the player's language. It fits anyone's folds, so it never says "you".
class Commentary {
    Q_DECLARE_TR_FUNCTIONS(Commentary)

public:
    /// What a fold did to the cost, as a sentence.
    static QString of(const FoldTree::Node& made, const Finding& finding);

    static QString of(const Reason& reason);

    /// Empty if nothing was proven.
    static QString of(const HintReason& reason);

    /// Where the marks lie, for one who cannot see them. Empty where the reason's own words tell.
    static QString placeOf(const Evidence& evidence, Mode mode);

    static Evidence evidenceOf(const HintReason& reason);
};

} // namespace orime
