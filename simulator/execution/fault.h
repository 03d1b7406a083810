// Reports a kernel's fault, and ends the process.
#pragma once

#include <string>

#include "execution/wave.h"
#include "report.h"

namespace simulator {

// Adds the kernel, block, thread, instruction and source line to `problem`.
[[noreturn]] void fault(const Wave& wave, unsigned lane, const std::string& problem);
// The same for a problem of the whole wave, which is laid to its first active lane.
[[noreturn]] void fault(const Wave& wave, const std::string& problem);

// The same report, once for each instruction, after which the run goes on.
void warn(const Wave& wave, unsigned lane, const std::string& problem);

}  // namespace simulator
