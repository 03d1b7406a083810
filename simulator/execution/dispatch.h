// The interpreter's entry point: runs one kernel launch to its end.
#pragma once

#include <hsa/hsa.h>

#include <cstdint>
#include <string>

namespace simulator {

struct Dispatch {
  hsa_kernel_dispatch_packet_t packet{};
  const void* packet_address = nullptr;  // Kernels read the packet and the amd_queue_t in place.
  const void* queue = nullptr;
  std::uint64_t id = 0;
  std::string kernel_name;
  bool cooperative = false;  // Every workgroup must be resident at once.
};

enum class Outcome : std::uint8_t { completed, trapped };

// Runs the whole grid. Several threads may call this at once. A fault (a bad access, an unknown
// instruction, a kernel that makes no progress) is reported on stderr and ends the process.
Outcome run_dispatch(const Dispatch& dispatch);

}  // namespace simulator
