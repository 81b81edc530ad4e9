#include "game/move.h"

#include <algorithm>

#include "geometry/input_error.h"
#include "geometry/notation.h"

namespace orime {

Moves logOf(const Folds& folds) {
    Moves log(folds.size());
    std::ranges::transform(folds, log.begin(), Move::folding);
    return log;
}

std::string toString(Move move) {
    switch (move.kind) {
        case Move::Kind::Undo:
            return "undo";
        case Move::Kind::Reset:
            return "reset";
        case Move::Kind::Hint:
            return "hint";
        case Move::Kind::LastHint:
            return "last";
        case Move::Kind::Fold:
            break;
    }
    return toString(move.fold);
}

Move parseMove(std::string_view text) {
    for (const Move move : {Move::undo(), Move::reset(), Move::hint(), Move::lastHint()}) {
        if (text == toString(move)) {
            return move;
        }
    }
    const Folds folds = parseFolds(text);
    if (folds.size() != 1 || toString(folds.front()) != text) {
        throw InputError("a move is one fold in its clean form, such as SE-4, or undo, reset, hint or last");
    }
    return Move::folding(folds.front());
}

} // namespace orime
