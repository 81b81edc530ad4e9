#pragma once

#include "tests/bench/waits/inputs.h"
#include "tests/bench/waits/waits.h"

// Each times every feature of one interface, and a baseline that does nothing.
namespace orime::test {

void timeTheWindow(Waits& waits, Inputs& inputs);
void timeTheCommandLine(Waits& waits, Inputs& inputs);
void timeTheServer(Waits& waits, Inputs& inputs);

} // namespace orime::test
