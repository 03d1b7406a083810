// What the packet and the kernel descriptor say about a launch.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "decoding/program.h"
#include "execution/dispatch.h"
#include "execution/wave.h"

namespace simulator {

using Extent = std::array<u32, 3>;

// The bit in the last word of a buffer descriptor that adds the lane's number to the index. It marks scratch.
inline constexpr u32 buffer_adds_lane = 1U << 23;

struct Kernel {
  explicit Kernel(const Dispatch& launch);

  u64 group_count() const { return u64{groups[0]} * groups[1] * groups[2]; }

  const Dispatch& dispatch;
  std::shared_ptr<const LoadedCode> code;
  std::shared_ptr<Program> program;

  Extent grid{};  // In threads.
  Extent group_size{};
  Extent groups{};
  u32 lds_bytes = 0;
  bool may_read_past_lds = false;  // Such a read gives zero, as on the hardware. In any other kernel it is a fault.
  u32 scratch_bytes = 0;           // For each lane.
  bool has_dynamic_stack = false;

  // The state in which a wave starts.
  u64 entry = 0;
  unsigned lanes = 0;
  Mode mode;
  unsigned vector_registers = 0;
  unsigned accumulation_registers = 0;
  std::vector<u32> user_registers;
  std::array<bool, 3> wants_group_id{};
  bool wants_group_info = false;
  bool wants_scratch_offset = false;
  unsigned thread_id_dimensions = 1;
};

}  // namespace simulator
