#pragma once

namespace orime {

/// Has the allocator give large blocks, such as the board's pictures, back to the system. Call it first.
void keepMemorySmall();

} // namespace orime
