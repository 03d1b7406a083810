// The state of one wavefront.
#pragma once

#include <array>
#include <cstring>
#include <vector>

#include "decoding/instruction.h"

namespace simulator {

class Workgroup;

// What registers, LDS and scratch hold before a kernel writes them.
inline constexpr u32 poison = 0xdeadbeef;

// The MODE register.
struct Mode {
  static constexpr u32 nearest_with_denormals = 0xf0;
  static constexpr u32 dx10_clamp = 1U << 8;
  static constexpr u32 ieee = 1U << 9;
  static constexpr u32 half_overflow_saturates = 1U << 23;
  static constexpr u32 indexing = 1U << 27;

  u32 bits = 0;

  // f32 has its own fields, and f16 shares those of f64.
  unsigned rounding(bool single) const { return field(bits, single ? 0 : 2, 2); }
  bool flushes_inputs(Type type) const { return type.is_float && field(bits, type.bytes == 4 ? 4 : 6, 1) == 0; }
  bool flushes_results(Type type) const { return type.is_float && field(bits, type.bytes == 4 ? 5 : 7, 1) == 0; }
  bool has(u32 flag) const { return (bits & flag) != 0; }
  // Whether the host's default arithmetic is what the mode asks for.
  bool is_ordinary() const { return (bits & (0xff | half_overflow_saturates | indexing)) == nearest_with_denormals; }
};

struct Wave {
  enum class State : u8 { running, sleeping, at_barrier, ended, trapped };

  u64 pc;  // Already past the instruction that is being executed.
  const Instruction* current;
  State state;
  Mode mode;
  unsigned lanes;
  unsigned first_thread;
  u64 threads;             // The lanes that hold a thread.
  u64 grid_barrier_phase;  // The phase whose end the wave waits for, or 0.
  bool has_arrived;        // It has signalled the workgroup's barrier, which has not opened since.
  bool may_pass;           // The barrier opened before the wave came to wait for it.
  u64 absent_lanes;        // The threads that were in another branch when it signalled.
  Workgroup* group;
  std::vector<Row> scratch;  // Interleaved as on the hardware: row n holds the nth word of every lane.
  std::array<u32, reg::scalar_count> s;
  std::array<Row, reg::vector_count> v;

  u64 all_lanes() const { return low_bits(lanes); }
  u64 exec() const { return read_mask(Operand::scalar_register(reg::exec)); }
  u64 switched_off() const { return threads & ~exec(); }
  u64 vcc() const { return read_mask(Operand::scalar_register(reg::vcc)); }
  unsigned first_active_lane() const { return exec() != 0 ? std::countr_zero(exec()) : 0; }
  bool scc() const { return s[reg::scc] != 0; }
  void set_scc(bool value) { s[reg::scc] = value ? 1 : 0; }

  // A scalar register or a constant.
  template <class T>
  T read(const Operand& operand) const {
    if (operand.kind == Operand::Kind::constant) {
      return from_bits<T>(operand.value);
    }
    T value;
    std::memcpy(&value, &s[operand.index], sizeof value);
    return value;
  }

  template <class T>
  void write(const Operand& operand, T value) {
    if (operand.kind == Operand::Kind::scalar) {
      std::memcpy(&s[operand.index], &value, sizeof value);
    }
  }

  // A lane mask takes one register on wave32 and two on wave64.
  u64 read_mask(const Operand& operand) const { return lanes == 32 ? read<u32>(operand) : read<u64>(operand); }
  void write_mask(const Operand& operand, u64 mask) {
    if (lanes == 32) {
      write(operand, static_cast<u32>(mask));
    } else {
      write(operand, mask);
    }
  }
};

constexpr bool has_lane(u64 mask, unsigned lane) { return ((mask >> lane) & 1) != 0; }

template <class Visit>
void for_each_lane(u64 mask, const Visit& visit) {
  for (; mask != 0; mask &= mask - 1) {
    visit(static_cast<unsigned>(std::countr_zero(mask)));
  }
}

// Visits every lane, in fixed runs of 32 that the host compiler vectorises.
template <class Visit>
[[gnu::always_inline]] inline void for_all_lanes(unsigned lanes, const Visit& visit) {
  std::size_t first = 0;
  do {
    for (std::size_t lane = 0; lane < 32; ++lane) {
      visit(first + lane);
    }
    first += 32;
  } while (first < lanes);
}

// Conversions between lane masks and rows whose lanes are all ones or all zeros.
void expand_mask(Row& to, u64 mask, unsigned lanes);
u64 compress_mask(const Row& from, unsigned lanes);

// Copies the lanes in `mask`, and leaves the others.
void copy_lanes(Row& to, const Row& from, u64 mask, unsigned lanes);

}  // namespace simulator
