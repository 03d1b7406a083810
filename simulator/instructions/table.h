// Maps each mnemonic to the code that decodes it.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "decoding/statement.h"
#include "execution/wave.h"

namespace simulator {

// Takes a statement's operands and modifiers, and chooses the instruction's handler.
using Decoder = std::function<void(Statement&, Instruction&)>;

class Table {
 public:
  // `names` lists, with spaces between them, the mnemonics that the targets have for one instruction.
  void add(std::string_view names, const Decoder& decoder);
  // An instruction that has only plain operands: `sources` of them, after a destination if it has one.
  void add(std::string_view names, bool has_destination, unsigned sources, Handler handler);

  // Throws Unsupported for an unknown mnemonic.
  const Decoder& find(const std::string& name) const;
  Instruction decode(std::string_view text, u32 encoding) const;

 private:
  std::unordered_map<std::string, Decoder> decoders_;
};

// The families of instructions, one to a file.
void add_atomics(Table& table);
void add_barrier(Table& table);
void add_comparisons(Table& table);
void add_control(Table& table);
void add_conversions(Table& table);
void add_cross_lane(Table& table);
void add_division(Table& table);
void add_dot_products(Table& table);
void add_extremes(Table& table);
void add_float8(Table& table);
void add_grid_barrier(Table& table);
void add_loads_and_stores(Table& table);
void add_matrices(Table& table);
void add_moves(Table& table);
void add_scalar_arithmetic(Table& table);
void add_scalar_float(Table& table);  // After the vector families, whose meanings it takes.
void add_vector_float(Table& table);
void add_vector_integer(Table& table);

// Decodes a line of disassembly, or throws Unsupported.
Instruction decode_text(std::string_view text, u32 encoding);

// Takes an operand of an instruction that has no use for neg, abs or sext.
Operand take_plain_operand(Statement& statement, Type type = {});

// Replaces each # in `names` with `suffix`.
std::string spell(std::string_view names, std::string_view suffix);

// The ISA's name for a type: "f32", "i16", "u64".
template <class T>
std::string type_name() {
  return (type_of<T>.is_float ? "f" : type_of<T>.is_signed ? "i" : "u") + std::to_string(sizeof(T) * 8);
}

// A result that comes with a bit: SCC, a carry, or the flag of v_div_scale.
template <class T>
struct Flagged {
  T value;
  bool flag;
};

// What a meaning's return type says: whether it has a value, a flag or both.
template <class R>
struct Returns {
  using Value = R;
  static constexpr bool has_value = !std::is_same_v<R, bool>;
  static constexpr bool has_flag = std::is_same_v<R, bool>;
  static R value(R result) { return result; }
  static bool flag(R result) { return result; }
};

template <class T>
struct Returns<Flagged<T>> {
  using Value = T;
  static constexpr bool has_value = true;
  static constexpr bool has_flag = true;
  static T value(Flagged<T> result) { return result.value; }
  static bool flag(Flagged<T> result) { return result.flag; }
};

}  // namespace simulator
