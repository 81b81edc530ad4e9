#include "app/platform/memory.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace orime {

void keepMemorySmall() {
#ifdef __GLIBC__
    // Left alone, glibc raises this to the largest block yet freed, and then keeps all such blocks in its
    // heap.
    constexpr int kLargeBytes = 256 << 10;
    mallopt(M_MMAP_THRESHOLD, kLargeBytes);
#endif
}

} // namespace orime
