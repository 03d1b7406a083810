// Managed memory, which HSA calls SVM. Nothing migrates: advice and prefetches are only recorded for later queries.
#pragma once

#include "memory/registry.h"

namespace simulator {

// Returns the addresses in `range` to the state of fresh memory.
void forget_advice(Range range);

}  // namespace simulator
