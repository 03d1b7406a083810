// Looks for a target among the offload bundles of a HIP program.
#pragma once

#include <filesystem>

#include "target.h"

namespace simulator {

// Throws, saying what to do, if the program has device code but none that runs on `target`. HIP would crash instead.
// A program without device code of its own passes: it may be a script, or load its kernels later.
void check_device_code(const std::filesystem::path& program, const Target& target);

}  // namespace simulator
