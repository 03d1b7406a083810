// One line of disassembly, split into its mnemonic, operands and modifiers.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "decoding/instruction.h"

namespace simulator {

// Names something that the simulator cannot execute.
struct Unsupported : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Decoding takes the operands and modifiers that it understands, and `finish` rejects any that are left.
class Statement {
 public:
  // `encoding` is the instruction's first word: symbolic immediates such as hwreg(...) are read from it.
  Statement(std::string_view text, u32 encoding);

  // Without the suffix that names the encoding, such as _e32 or _dpp.
  const std::string& mnemonic() const { return mnemonic_; }
  u16 immediate() const { return static_cast<u16>(encoding_); }

  std::size_t operands_left() const { return operands_.size() - next_operand_; }
  Operand take_operand(Type type = {});

  bool has(std::string_view modifier) const;
  // Whether the modifier's text holds `part`.
  bool has(std::string_view modifier, std::string_view part) const;
  // The text after the colon, which is empty for a bare flag.
  std::optional<std::string> take(std::string_view modifier);
  bool take_flag(std::string_view modifier) { return take(modifier).has_value(); }
  i64 take_number(std::string_view modifier, i64 otherwise = 0);
  // A list such as op_sel:[0,1,0], or an empty one.
  std::vector<unsigned> take_list(std::string_view modifier);

  void discard_all();
  void finish() const;

 private:
  struct Modifier {
    std::string name;
    std::string value;
  };

  std::string mnemonic_;
  u32 encoding_;
  std::vector<std::string> operands_;
  std::size_t next_operand_ = 0;
  std::vector<Modifier> modifiers_;
};

i64 parse_integer(std::string_view text);

}  // namespace simulator
