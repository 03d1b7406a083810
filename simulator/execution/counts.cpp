#include "execution/counts.h"

#include <cstdio>
#include <map>

namespace simulator {

void report_counts(const std::string& kernel_name, const Counts& counts) {
  u64 total = 0;
  std::map<std::string, u64> by_name;
  for (const auto& [instruction, count] : counts) {
    total += count;
    by_name[instruction->mnemonic] += count;
    if (instruction->dpp) {
      by_name[instruction->dpp->control] += count;
    }
  }
  std::string line = "simulator: " + kernel_name + " executed " + std::to_string(total) + " wave-instructions:";
  for (const auto& [name, count] : by_name) {
    line += " " + name + "=" + std::to_string(count);
  }
  std::fprintf(stderr, "%s\n", line.c_str());
}

}  // namespace simulator
