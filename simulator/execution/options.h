// The interpreter's settings, from the environment.
#pragma once

#include <chrono>

#include "decoding/numbers.h"

namespace simulator {

struct Options {
  u64 seed;          // CUDA_TO_HIP_SIM_SEED: any value but 0 shuffles the waves and the lengths of their turns.
  bool counts;       // CUDA_TO_HIP_SIM_COUNTS: report what each launch executed.
  unsigned threads;  // CUDA_TO_HIP_SIM_THREADS: host threads for each launch.
  std::chrono::duration<double> patience;  // CUDA_TO_HIP_SIM_PATIENCE: how long a kernel may wait for others.
};

const Options& options();

}  // namespace simulator
