#include "instructions/vector_table.h"

#include "decoding/dpp.h"
#include "instructions/vector_unit.h"
#include "target.h"

namespace simulator {
namespace {

void take_operands(Statement& statement, const Operation& operation, bool accumulates, Instruction& instruction) {
  instruction.run = run_vector;
  instruction.loop = operation.loop;
  instruction.source_count = operation.source_count;
  if (operation.has_value) {
    instruction.destination = take_plain_operand(statement, operation.result);
  }
  // Where v_cmpx writes only EXEC, it names no destination.
  if (operation.has_flag && (operation.has_value || statement.operands_left() > operation.source_count)) {
    instruction.flag = take_plain_operand(statement, type_of<bool>);
  }
  for (unsigned i = 0; i < operation.source_count; ++i) {
    Operand& source = instruction.sources[i];
    if (accumulates && i + 1 == operation.source_count) {
      source = instruction.destination;
    } else if (operation.sources[i].is_flag && statement.operands_left() == 0) {
      source = Operand::scalar_register(reg::vcc);
    } else {
      source = statement.take_operand(operation.sources[i]);
    }
    source.type = operation.sources[i];
  }
}

void select_high_half(Operand& operand) {
  if (operand.type.bytes > 2) {
    throw Unsupported("op_sel on an operand of more than 16 bits");
  }
  operand.shift = 16;
}

// op_sel has an entry for each source, then one for the destination if that is a vector register.
void take_half_selection(Statement& statement, const Traits& traits, Instruction& instruction) {
  const std::vector<unsigned> selection = statement.take_list("op_sel");
  for (std::size_t i = 0; i < selection.size(); ++i) {
    if (selection[i] != 0) {
      const bool is_destination = i + 1 == selection.size() && instruction.destination.kind == Operand::Kind::vector;
      select_high_half(is_destination ? instruction.destination : instruction.sources.at(i));
    }
  }
  Operand& destination = instruction.destination;
  if (destination.type.bytes == 2 &&
      (target().has_register_halves || traits.keeps_other_half || destination.shift != 0)) {
    destination.bits = 16;
    destination.rest = Operand::Rest::keep;
  }
}

void take_sdwa_part(Statement& statement, std::string_view modifier, Operand& operand) {
  const auto part = statement.take(modifier);
  if (!part) {
    return;
  }
  operand.bits = part->starts_with("BYTE_") ? 8 : part->starts_with("WORD_") ? 16 : 32;
  if (operand.bits == 32 && *part != "DWORD") {
    throw Unsupported("unknown selection '" + *part + "'");
  }
  operand.shift = operand.bits == 32 ? 0 : operand.bits * (part->back() - '0');
}

void take_sdwa(Statement& statement, Instruction& instruction) {
  take_sdwa_part(statement, "src0_sel", instruction.sources[0]);
  take_sdwa_part(statement, "src1_sel", instruction.sources[1]);
  take_sdwa_part(statement, "dst_sel", instruction.destination);
  if (const auto unused = statement.take("dst_unused")) {
    using enum Operand::Rest;
    instruction.destination.rest = *unused == "UNUSED_PRESERVE" ? keep : *unused == "UNUSED_SEXT" ? sign : zero;
  }
}

void set_clamp(const Traits& traits, Instruction& instruction) {
  if (instruction.destination.type.is_float) {
    instruction.clamp = true;
  } else if (traits.clamped != nullptr) {
    instruction.loop = traits.clamped;
  } else {
    throw Unsupported("unknown modifier 'clamp'");
  }
}

void mark_modified_sources(Instruction& instruction) {
  for (Operand& source : instruction.sources) {
    source.modified =
        source.shift != 0 || source.bits != 32 || source.from_half || source.absolute || source.negated != 0;
  }
}

void decode_single(Statement& statement, const Operation& operation, const Traits& traits, bool accumulates,
                   Instruction& instruction) {
  take_operands(statement, operation, accumulates, instruction);
  instruction.writes_exec = traits.writes_exec;
  if (statement.take_flag("clamp")) {
    set_clamp(traits, instruction);
  }
  if (traits.adjust != nullptr) {
    traits.adjust(statement, instruction);
  }
  take_half_selection(statement, traits, instruction);
  if (accumulates) {
    instruction.sources[operation.source_count - 1].shift = instruction.destination.shift;
  }
  take_sdwa(statement, instruction);
  instruction.dpp = take_dpp(statement, instruction);
  if (operation.result.is_float) {
    instruction.scale = static_cast<f32>(statement.take_number("mul", 1)) / statement.take_number("div", 1);
  }
  mark_modified_sources(instruction);
}

// The halves of a packed operand share a register if they have 16 bits, and take a register each if they have 32.
void select_packed_half(Operand& operand, bool high) {
  if (operand.type.bytes == 2) {
    operand.shift = high ? 16 : 0;
  } else if (high) {
    operand.index += 1;
    operand.value >>= 32;
  }
}

void decode_packed_half(Statement& statement, const Operation& operation, const Traits& traits, bool high,
                        Instruction& half) {
  const bool accumulates = statement.operands_left() == operation.source_count;
  take_operands(statement, operation, accumulates, half);
  const std::vector<unsigned> selections[] = {statement.take_list("op_sel"), statement.take_list("op_sel_hi")};
  const std::vector<unsigned> negations[] = {statement.take_list("neg_lo"), statement.take_list("neg_hi")};
  for (unsigned i = 0; i < operation.source_count; ++i) {
    Operand& source = half.sources[i];
    select_packed_half(source, entry(selections[high], i, high) != 0);
    if (entry(negations[high], i) != 0) {
      source.negated = source.type.bytes == 2 ? 0x8000 : 0x80000000;
    }
  }
  select_packed_half(half.destination, high);
  if (operation.result.bytes == 2) {
    half.destination.bits = 16;
    half.destination.rest = Operand::Rest::keep;
  }
  if (statement.take_flag("clamp")) {
    set_clamp(traits, half);
  }
  mark_modified_sources(half);
}

}  // namespace

void VectorTable::add_operation(std::string_view names, const Operation& operation, const Traits& traits) {
  for (const bool accumulates : {false, true}) {
    table_.add(spell(accumulates ? traits.accumulating : names, suffix_),
               [=](Statement& statement, Instruction& instruction) {
                 decode_single(statement, operation, traits, accumulates, instruction);
               });
  }
  table_.add(spell(traits.packed, suffix_), [=](Statement& statement, Instruction& low) {
    Statement again = statement;
    Instruction high;
    decode_packed_half(statement, operation, traits, false, low);
    decode_packed_half(again, operation, traits, true, high);
    pair_up(low, std::move(high));
  });
}

}  // namespace simulator
