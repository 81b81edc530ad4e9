#pragma once

namespace orime {

/// Draws every window that much larger than the desktop alone would: its text, and all that is laid out round
/// the text. Sizes in the code stay as they are, and the screen holds fewer of them. No window may be open.
void setZoom(double zoom);

} // namespace orime
