#include "instructions/table.h"

#include <algorithm>

#include "instructions/vector_unit.h"

namespace simulator {

void Table::add(std::string_view names, const Decoder& decoder) {
  while (!names.empty()) {
    const std::string name(names.substr(0, names.find(' ')));
    if (!decoders_.emplace(name, decoder).second) {
      throw Unsupported("the instruction table has two meanings for " + name);
    }
    names.remove_prefix(std::min(name.size() + 1, names.size()));
  }
}

void Table::add(std::string_view names, bool has_destination, unsigned sources, Handler handler) {
  add(names, [=](Statement& statement, Instruction& instruction) {
    instruction.run = handler;
    if (has_destination) {
      instruction.destination = take_plain_operand(statement);
    }
    for (unsigned i = 0; i < sources; ++i) {
      instruction.sources[i] = take_plain_operand(statement);
    }
  });
}

const Decoder& Table::find(const std::string& name) const {
  const auto found = decoders_.find(name);
  if (found == decoders_.end()) {
    throw Unsupported("unknown opcode " + name);
  }
  return found->second;
}

Instruction Table::decode(std::string_view text, u32 encoding) const {
  Statement statement(text, encoding);
  Instruction instruction;
  instruction.mnemonic = statement.mnemonic();
  std::string name = statement.mnemonic();
  if (constexpr std::string_view dual = "v_dual_"; name.starts_with(dual)) {
    name = "v_" + name.substr(dual.size());
  }
  find(name)(statement, instruction);
  statement.finish();
  return instruction;
}

Instruction decode_text(std::string_view text, u32 encoding) {
  // Never destroyed: queues may still be running kernels while the process exits.
  static const Table& table = *[] {
    auto* filled = new Table;
    for (const auto add_family :
         {add_atomics, add_barrier, add_comparisons, add_control, add_conversions, add_cross_lane, add_division,
          add_dot_products, add_extremes, add_float8, add_grid_barrier, add_loads_and_stores, add_matrices, add_moves,
          add_scalar_arithmetic, add_vector_float, add_vector_integer, add_scalar_float}) {
      add_family(*filled);
    }
    return filled;
  }();
  const std::size_t join = text.find("::");
  Instruction instruction = table.decode(text.substr(0, join), encoding);
  if (join != std::string_view::npos) {
    pair_up(instruction, table.decode(text.substr(join + 2), encoding));
  }
  return instruction;
}

Operand take_plain_operand(Statement& statement, Type type) {
  const Operand operand = statement.take_operand(type);
  if (operand.absolute || operand.negated != 0 || operand.rest != Operand::Rest::zero) {
    throw Unsupported("unknown operand modifier");
  }
  return operand;
}

std::string spell(std::string_view names, std::string_view suffix) {
  std::string spelled;
  for (const char c : names) {
    spelled += c == '#' ? suffix : std::string_view(&c, 1);
  }
  return spelled;
}

}  // namespace simulator
