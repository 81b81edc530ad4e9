// Linked into every program that MinGW builds.
//
// As a thread ends, MinGW's runtime destroys its thread_local objects by one thread key, and frees their
// memory by another, in the order in which the keys were made. Left alone, it frees first (GCC bug 83562),
// and the destructors in Qt and CGAL then corrupt the heap. So the destructors' key is made before anything
// else runs.

#include <cxxabi.h>

namespace {

[[gnu::constructor(101)]] void destroyBeforeFreeing() {
    abi::__cxa_thread_atexit([](void* /*object*/) {}, nullptr, nullptr);
}

} // namespace
