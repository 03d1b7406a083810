// A decoded instruction: everything that its handler needs, worked out once.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "decoding/numbers.h"

namespace simulator {

struct Instruction;
struct Wave;

inline constexpr unsigned max_lanes = 64;

// One vector register. A wider value continues in the rows that follow.
struct alignas(64) Row : std::array<u32, max_lanes> {};

// Where the named registers lie in a wave's scalar file. Accumulation registers follow the vector registers.
namespace reg {
inline constexpr u16 flat_scratch = 102;
inline constexpr u16 vcc = 106;
inline constexpr u16 ttmp = 108;
inline constexpr u16 m0 = 124;
inline constexpr u16 exec = 126;
inline constexpr u16 scc = 128;
inline constexpr u16 scalar_count = 130;
inline constexpr u16 first_accumulator = 256;
inline constexpr u16 vector_count = 512;
}  // namespace reg

// The windows through which flat addresses reach LDS and scratch. No host address lies in them.
inline constexpr u64 shared_aperture = u64{1} << 48;
inline constexpr u64 private_aperture = u64{2} << 48;
constexpr bool is_in(u64 aperture, u64 address) { return address >> 32 == aperture >> 32; }

struct Operand {
  // `null` and `off` are the constant 0, and a write to a constant is dropped.
  enum class Kind : u8 { constant, scalar, vector };
  // How a constant is written: -3, 0x1234 or 0.5.
  enum class Spelling : u8 { integer, literal, real };
  // What a narrow result does to the rest of its register.
  enum class Rest : u8 { zero, sign, keep };

  Kind kind = Kind::constant;
  Spelling spelling = Spelling::integer;
  u16 index = 0;
  u8 words = 1;
  Type type{};

  // The part of the register that is read or written.
  u8 shift = 0;
  u8 bits = 32;
  Rest rest = Rest::zero;
  bool from_half = false;  // A mixed-precision source, widened from f16 to f32.

  bool absolute = false;
  u32 negated = 0;        // The sign bits to flip in the top word.
  bool modified = false;  // Whether reading takes any of the steps above.

  u64 value = 0;

  static constexpr Operand scalar_register(u16 index) { return {.kind = Kind::scalar, .index = index}; }
};

// A data-parallel primitive: each lane takes its first source from another lane.
struct Dpp {
  static constexpr i8 out_of_range = -1;
  static constexpr i8 unspecified = -2;

  std::array<i8, max_lanes> source{};
  u64 enabled = ~u64{0};         // The lanes that the row and bank masks let through.
  bool zero_if_invalid = false;  // bound_ctrl. Otherwise a lane with no valid source is left unwritten.
  bool fetch_inactive = false;
  std::string control;
};

using Handler = void (*)(Wave&, const Instruction&);
using Sources = std::array<const Row*, 4>;
// Computes every lane, active or not. Rows 0 and 1 of the result take the value, and row 2 the flag.
using LaneLoop = void (*)(Row* result, const Sources& sources, unsigned lanes);

// What a memory instruction moves.
struct Transfer {
  enum class Space : u8 { flat, global, scratch, buffer, lds };

  Space space = Space::flat;
  u8 bytes = 4;
  bool sign_extends = false;
  bool coherent = false;        // It bypasses the cache, as volatile and atomic accesses do.
  bool may_be_dropped = false;  // An atomic that this GPU cannot perform on all fine-grained memory.
  bool is_float = false;
  bool offset_in_register = false;  // offen
  i32 offset = 0;
  i32 second_offset = 0;
  u64 (*combine)(u64 old, u64 data, u64 extra) = nullptr;  // An atomic's new value.
};

struct Instruction {
  Handler run = nullptr;
  u8 size = 0;
  u8 source_count = 0;
  bool clamp = false;
  bool writes_exec = false;
  f32 scale = 1;  // The output modifier.
  LaneLoop loop = nullptr;
  Operand destination;
  Operand flag;  // Receives a carry or the result of a comparison.
  std::array<Operand, 4> sources;
  std::unique_ptr<Dpp> dpp;
  // The other half of a dual or packed instruction. Both halves read before either writes.
  std::unique_ptr<Instruction> partner;
  Transfer transfer;

  u64 address = 0;
  mutable bool has_warned = false;
  std::string mnemonic;
  std::string text;
};

}  // namespace simulator
