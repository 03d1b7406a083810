// The copy engines. Like a GPU's, each does its work in order and apart from the queues.
#pragma once

#include <functional>
#include <span>

#include "runtime/api.h"

namespace simulator {

inline constexpr unsigned copy_engines_per_device = 2;

// Runs `work` on one of a GPU's engines once every dependency is zero, then completes the signal.
void submit_to_engine(hsa_agent_t gpu, unsigned engine, std::span<const hsa_signal_t> dependencies,
                      hsa_signal_t completion, std::function<void()> work);

}  // namespace simulator
