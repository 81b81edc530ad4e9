#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "geometry/fold.h"
#include "geometry/input_error.h"

namespace orime {

/// The longest sequence that is read. Every fold loses area, so no legal one is longer.
inline constexpr std::size_t kMaxTypedFolds = 256;

/// The clean form: "SE-4", and "W4 S4". A fold behind ends in b: "W6b".
std::string toString(Fold fold);
std::string toString(const Folds& folds);

/// Reads folds as people type them: any case, commas, semicolons or line breaks between them, a space
/// inside one, a pasted dash for the minus. Throws InputError, naming the fold that is wrong.
Folds parseFolds(std::string_view text);

/// Its code, and then the reason in words.
ErrorText explain(Refusal refusal);

/// "fold 2, W9: misses-paper: …", for the fold at that index from 0.
InputError refusalError(std::size_t index, Fold fold, Refusal refusal);

} // namespace orime
