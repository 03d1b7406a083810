#include "execution/kernel.h"

#include <algorithm>
#include <cstring>

#include "memory/registry.h"
#include "report.h"
#include "target.h"

namespace simulator {
namespace {

struct Descriptor {
  u32 lds_bytes;
  u32 scratch_bytes;
  u32 kernarg_bytes;
  u32 reserved0;
  i64 entry_offset;
  u32 reserved1[5];
  u32 resources3;
  u32 resources1;
  u32 resources2;
  u16 properties;
  u16 preload;
  u32 reserved2;
};
static_assert(sizeof(Descriptor) == 64);

// A kernel that preloads arguments starts with this much code for firmware that cannot.
constexpr u64 preload_prologue_bytes = 256;

Mode initial_mode(u32 resources1) {
  Mode mode{field(resources1, 12, 8) | field(resources1, 26, 1) * Mode::half_overflow_saturates};
  if (target().has_ieee_mode) {
    mode.bits |= field(resources1, 21, 1) * Mode::dx10_clamp | field(resources1, 23, 1) * Mode::ieee;
  }
  return mode;
}

// Each wave has scratch of its own, so every scratch base that a kernel receives is 0.
std::vector<u32> requested_registers(const Descriptor& descriptor, const Dispatch& dispatch, u32 scratch_bytes) {
  const auto pair = [](u64 value) { return std::vector{static_cast<u32>(value), static_cast<u32>(value >> 32)}; };
  const std::vector<u32> by_property_bit[] = {
      {0, 0, ~0U, buffer_adds_lane},
      pair(reinterpret_cast<u64>(dispatch.packet_address)),
      pair(reinterpret_cast<u64>(dispatch.queue)),
      pair(reinterpret_cast<u64>(dispatch.packet.kernarg_address)),
      pair(dispatch.id),
      pair(0),
      {scratch_bytes},
  };
  std::vector<u32> registers;
  for (unsigned bit = 0; bit < std::size(by_property_bit); ++bit) {
    if (field(descriptor.properties, bit, 1) != 0) {
      registers.insert(registers.end(), by_property_bit[bit].begin(), by_property_bit[bit].end());
    }
  }
  return registers;
}

void preload_arguments(std::vector<u32>& registers, const Descriptor& descriptor, const Dispatch& dispatch) {
  const u32* first = static_cast<const u32*>(dispatch.packet.kernarg_address) + field(descriptor.preload, 7, 9);
  const u32* last = first + field(descriptor.preload, 0, 7);
  const auto range = find_range(reinterpret_cast<u64>(first));
  if (!range || reinterpret_cast<u64>(last) > range->end) {
    stop("the arguments of " + dispatch.kernel_name + " lie outside device memory");
  }
  registers.insert(registers.end(), first, last);
}

}  // namespace

Kernel::Kernel(const Dispatch& launch) : dispatch(launch), code(find_code(launch.packet.kernel_object)) {
  const hsa_kernel_dispatch_packet_t& packet = dispatch.packet;
  if (!code) {
    stop("a launch names the kernel at " + hex(packet.kernel_object) + ", where no code is loaded");
  }
  program = Program::of(code);
  Descriptor descriptor;
  std::memcpy(&descriptor, reinterpret_cast<const void*>(packet.kernel_object), sizeof descriptor);

  grid = {packet.grid_size_x, packet.grid_size_y, packet.grid_size_z};
  group_size = {packet.workgroup_size_x, packet.workgroup_size_y, packet.workgroup_size_z};
  for (unsigned axis = 0; axis < 3; ++axis) {
    if (group_size[axis] == 0) {
      stop(dispatch.kernel_name + " is launched with an empty block");
    }
    groups[axis] = (u64{grid[axis]} + group_size[axis] - 1) / group_size[axis];
    wants_group_id[axis] = field(descriptor.resources2, 7 + axis, 1) != 0;
  }
  lds_bytes = packet.group_segment_size;
  if (lds_bytes > target().lds_size) {
    stop(dispatch.kernel_name + " asks for " + std::to_string(lds_bytes) + " bytes of LDS, more than the device has");
  }
  // rocFFT's idle threads discard what they read there, and rocBLAS's products clear their registers that way.
  may_read_past_lds = dispatch.kernel_name.rfind("fft_rtc_", 0) == 0 || dispatch.kernel_name.rfind("Cijk_", 0) == 0;
  scratch_bytes = std::max(packet.private_segment_size, descriptor.scratch_bytes);
  has_dynamic_stack = field(descriptor.properties, 11, 1) != 0;

  entry = packet.kernel_object + descriptor.entry_offset;
  lanes = target().has_wave32 && field(descriptor.properties, 10, 1) != 0 ? 32 : 64;
  mode = initial_mode(descriptor.resources1);
  vector_registers = (field(descriptor.resources1, 0, 6) + 1) * target().vgpr_granule_wave64 * (max_lanes / lanes);
  if (target().has_accumulation_registers) {
    const unsigned ordinary = std::min(vector_registers, (field(descriptor.resources3, 0, 6) + 1) * 4);
    accumulation_registers = std::min(vector_registers - ordinary, unsigned{reg::first_accumulator});
    vector_registers = ordinary;
  }

  user_registers = requested_registers(descriptor, dispatch, scratch_bytes);
  if (target().has_kernarg_preload && field(descriptor.preload, 0, 7) != 0) {
    preload_arguments(user_registers, descriptor, dispatch);
    entry += preload_prologue_bytes;
  }
  user_registers.resize(field(descriptor.resources2, 1, 5), poison);
  wants_group_info = field(descriptor.resources2, 10, 1) != 0;
  wants_scratch_offset = field(descriptor.resources2, 0, 1) != 0 && !target().has_architected_scratch;
  thread_id_dimensions = std::min(field(descriptor.resources2, 11, 2) + 1, 3U);
}

}  // namespace simulator
