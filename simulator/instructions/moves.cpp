// Moves within a lane: copies, selections, swaps, and registers indexed by M0.
#include "execution/fault.h"
#include "instructions/vector_table.h"
#include "instructions/vector_unit.h"

namespace simulator {
namespace {

Operand relative(const Wave& wave, Operand operand) {
  const u64 index = u64{operand.index} + wave.s[reg::m0];
  if (index + operand.words > (operand.kind == Operand::Kind::vector ? reg::first_accumulator : reg::vcc)) {
    fault(wave, "an indexed register lies outside the register file");
  }
  operand.index = index;
  return operand;
}

template <bool IndexesSource, bool IndexesDestination>
void move_vector_relative(Wave& wave, const Instruction& instruction) {
  if (wave.exec() == 0) {
    return;
  }
  Row spare[2];
  const Row value =
      *fetch(wave, IndexesSource ? relative(wave, instruction.sources[0]) : instruction.sources[0], spare);
  const Operand to = IndexesDestination ? relative(wave, instruction.destination) : instruction.destination;
  copy_lanes(wave.v[to.index], value, wave.exec(), wave.lanes);
}

template <class T>
void add_scalar_relative(Table& table, std::string_view suffix) {
  table.add(spell("s_movrels_#", suffix), true, 1,
            [](Wave& w, const Instruction& i) { w.write(i.destination, w.read<T>(relative(w, i.sources[0]))); });
  table.add(spell("s_movreld_#", suffix), [](Statement& statement, Instruction& instruction) {
    instruction.destination = take_plain_operand(statement);
    instruction.sources[0] = take_plain_operand(statement, type_of<T>);
    instruction.run = [](Wave& w, const Instruction& i) {
      w.write(relative(w, i.destination), w.read<T>(i.sources[0]));
    };
  });
}

// Decodes one 32-bit or 16-bit copy, as half of an instruction that makes two.
Instruction copy(Operand to, Operand from, unsigned bits = 32) {
  Instruction instruction;
  instruction.loop = operation([](u32 a) { return a; }).loop;
  instruction.source_count = 1;
  to.bits = bits;
  to.rest = Operand::Rest::keep;
  from.modified = from.shift != 0;
  instruction.destination = to;
  instruction.sources[0] = from;
  return instruction;
}

void make_both(Instruction& instruction, Instruction first, Instruction second) {
  first.mnemonic = instruction.mnemonic;
  instruction = std::move(first);
  pair_up(instruction, std::move(second));
}

Decoder swap(unsigned bits) {
  return [=](Statement& statement, Instruction& instruction) {
    const Operand a = take_plain_operand(statement);
    const Operand b = take_plain_operand(statement);
    make_both(instruction, copy(a, b, bits), copy(b, a, bits));
  };
}

// Each word of the result comes from its own source, and op_sel says from which word of it.
void decode_packed_move(Statement& statement, Instruction& instruction) {
  const auto word = [](Operand operand, unsigned index) {
    operand.index += index;
    operand.value >>= 32 * index;
    return operand;
  };
  const Operand to = take_plain_operand(statement);
  const Operand low = take_plain_operand(statement);
  const Operand high = take_plain_operand(statement);
  const std::vector<unsigned> selection = statement.take_list("op_sel");
  statement.take("op_sel_hi");  // The instruction is defined not to read it.
  make_both(instruction, copy(to, word(low, entry(selection, 0))), copy(word(to, 1), word(high, entry(selection, 1))));
}

void set_m0_field(Wave& wave, unsigned first, unsigned count, u32 value) {
  wave.s[reg::m0] = (wave.s[reg::m0] & ~(low_bits(count) << first)) | field(value, 0, count) << first;
}

// The vector unit applies the index while the mode is on.
void add_indexing_mode(Table& table) {
  table.add("s_set_gpr_idx_on", false, 2, [](Wave& w, const Instruction& i) {
    w.mode.bits |= Mode::indexing;
    set_m0_field(w, 0, 8, w.read<u32>(i.sources[0]));
    set_m0_field(w, 12, 4, i.sources[1].value >> 8);
  });
  table.add("s_set_gpr_idx_off", false, 0, [](Wave& w, const Instruction&) { w.mode.bits &= ~Mode::indexing; });
  table.add("s_set_gpr_idx_idx", false, 1,
            [](Wave& w, const Instruction& i) { set_m0_field(w, 0, 8, w.read<u32>(i.sources[0])); });
  table.add("s_set_gpr_idx_mode", false, 1,
            [](Wave& w, const Instruction& i) { set_m0_field(w, 12, 4, i.sources[0].value); });
}

}  // namespace

void add_moves(Table& table) {
  VectorTable v(table);
  v.add("v_mov_b16", [](u16 a) { return a; });
  v.add("v_mov_b32 v_accvgpr_read_b32 v_accvgpr_write_b32 v_accvgpr_mov_b32", [](u32 a) { return a; });
  v.add("v_mov_b64", [](u64 a) { return a; });
  v.add("v_cndmask_b16", [](u16 a, u16 b, bool take_b) { return take_b ? b : a; });
  v.add("v_cndmask_b32", [](u32 a, u32 b, bool take_b) { return take_b ? b : a; });
  table.add("v_pk_mov_b32", decode_packed_move);
  table.add("v_swap_b16", swap(16));
  table.add("v_swap_b32", swap(32));

  table.add("v_movrels_b32", true, 1, move_vector_relative<true, false>);
  table.add("v_movreld_b32", true, 1, move_vector_relative<false, true>);
  table.add("v_movrelsd_b32", true, 1, move_vector_relative<true, true>);
  add_scalar_relative<u32>(table, "b32");
  add_scalar_relative<u64>(table, "b64");
  add_indexing_mode(table);
}

}  // namespace simulator
