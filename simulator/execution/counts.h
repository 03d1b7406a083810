// Counts of executed instructions, for CUDA_TO_HIP_SIM_COUNTS.
#pragma once

#include <string>
#include <unordered_map>

#include "decoding/instruction.h"

namespace simulator {

using Counts = std::unordered_map<const Instruction*, u64>;

// Prints one line: the total, then NAME=COUNT for each mnemonic and each DPP control.
void report_counts(const std::string& kernel_name, const Counts& counts);

}  // namespace simulator
