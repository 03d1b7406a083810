// Branches, calls, messages, clocks and the hardware registers.
#include <atomic>
#include <chrono>
#include <utility>

#include "execution/fault.h"
#include "execution/workgroup.h"
#include "instructions/table.h"
#include "target.h"

namespace simulator {
namespace {

void jump(Wave& wave, const Operand& words) { wave.pc += i64{static_cast<i16>(words.value)} * 4; }

template <class Condition>
void add_branch(Table& table, std::string_view name, Condition) {
  table.add(name, false, 1, [](Wave& wave, const Instruction& instruction) {
    if (Condition{}(wave)) {
      jump(wave, instruction.sources[0]);
    }
  });
}

void add_branches(Table& table) {
  add_branch(table, "s_branch", [](const Wave&) { return true; });
  add_branch(table, "s_cbranch_scc0", [](const Wave& w) { return !w.scc(); });
  add_branch(table, "s_cbranch_scc1", [](const Wave& w) { return w.scc(); });
  add_branch(table, "s_cbranch_vccz", [](const Wave& w) { return w.vcc() == 0; });
  add_branch(table, "s_cbranch_vccnz", [](const Wave& w) { return w.vcc() != 0; });
  add_branch(table, "s_cbranch_execz", [](const Wave& w) { return w.exec() == 0; });
  add_branch(table, "s_cbranch_execnz", [](const Wave& w) { return w.exec() != 0; });
  table.add("s_getpc_b64", true, 0, [](Wave& w, const Instruction& i) { w.write(i.destination, w.pc); });
  table.add("s_setpc_b64", false, 1, [](Wave& w, const Instruction& i) { w.pc = w.read<u64>(i.sources[0]); });
  table.add("s_swappc_b64", true, 1, [](Wave& w, const Instruction& i) {
    w.write(i.destination, std::exchange(w.pc, w.read<u64>(i.sources[0])));
  });
  table.add("s_call_b64", true, 1, [](Wave& w, const Instruction& i) {
    w.write(i.destination, w.pc);
    jump(w, i.sources[0]);
  });
}

// Every instruction completes before the next begins, so waits and scheduling hints have nothing to do.
// Cache controls stand for the fences that the compiler builds from them.
void add_hints(Table& table) {
  const auto ignoring_operands = [](Handler handler) {
    return [=](Statement& statement, Instruction& instruction) {
      statement.discard_all();
      instruction.run = handler;
    };
  };
  table.add(
      "s_nop v_nop s_waitcnt s_waitcnt_vscnt s_waitcnt_vmcnt s_waitcnt_expcnt s_waitcnt_lgkmcnt s_waitcnt_depctr "
      "s_wait_idle s_delay_alu s_clause s_setprio s_wakeup s_inst_prefetch s_set_inst_prefetch_distance "
      "s_icache_inv s_incperflevel s_decperflevel s_wait_alu s_wait_loadcnt s_wait_storecnt s_wait_samplecnt "
      "s_wait_bvhcnt s_wait_expcnt s_wait_dscnt s_wait_kmcnt s_wait_loadcnt_dscnt s_wait_storecnt_dscnt "
      "s_prefetch_inst s_prefetch_inst_pc_rel s_prefetch_data s_prefetch_data_pc_rel",
      ignoring_operands([](Wave&, const Instruction&) {}));
  table.add(
      "buffer_wbl2 buffer_inv buffer_invl2 buffer_wbinvl1 buffer_wbinvl1_vol buffer_gl0_inv buffer_gl1_inv "
      "s_dcache_inv s_dcache_inv_vol s_dcache_wb s_dcache_wb_vol s_gl1_inv global_inv global_wb global_wbinv",
      ignoring_operands([](Wave&, const Instruction&) { std::atomic_thread_fence(std::memory_order_seq_cst); }));
}

// The shader clock counts nanoseconds of host time, and the real-time clock runs at 100 MHz.
u64 shader_clock() { return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count(); }
u64 real_time_clock() { return shader_clock() / 10; }

template <class T>
void ask(Wave& wave, const Instruction& instruction) {
  constexpr u8 get_real_time = 131;
  constexpr u8 get_shader_engine = 135;  // Every wave is in the first.
  const auto message = static_cast<u8>(instruction.sources[0].value);
  if (message != get_real_time && message != get_shader_engine) {
    fault(wave, "cannot execute an unknown message");
  }
  wave.write(instruction.destination, static_cast<T>(message == get_real_time ? real_time_clock() : 0));
}

void add_messages(Table& table) {
  table.add("s_memtime", true, 0, [](Wave& w, const Instruction& i) { w.write(i.destination, shader_clock()); });
  table.add("s_memrealtime", true, 0, [](Wave& w, const Instruction& i) { w.write(i.destination, real_time_clock()); });
  table.add("s_sendmsg_rtn_b32", true, 1, ask<u32>);
  table.add("s_sendmsg_rtn_b64", true, 1, ask<u64>);
  // The host polls its signals, so an interrupt has nobody to wake.
  table.add("s_sendmsg", false, 1, [](Wave& w, const Instruction& i) {
    constexpr u64 interrupt = 1;
    constexpr u64 release_registers = 3;
    if (i.sources[0].value != interrupt && i.sources[0].value != release_registers) {
      fault(w, "cannot execute an unknown message");
    }
  });
}

// A hwreg(...) operand: some bits of a hardware register.
struct HardwareField {
  static constexpr u32 mode = 1;
  static constexpr u32 cycles_low = 29;
  static constexpr u32 cycles_high = 30;

  explicit HardwareField(const Operand& operand)
      : id(field(operand.value, 0, 6)), first(field(operand.value, 6, 5)), count(field(operand.value, 11, 5) + 1) {}

  u32 id;
  unsigned first;
  unsigned count;
};

u32 read_hardware_register(const Wave& wave, u32 id) {
  if (id == HardwareField::mode) {
    return wave.mode.bits;
  }
  if (id == HardwareField::cycles_low && target().cycle_counter_bits != 0) {
    return shader_clock() & low_bits(target().cycle_counter_bits);
  }
  if (id == HardwareField::cycles_high && target().cycle_counter_bits > 32) {
    return shader_clock() >> 32;
  }
  // Every wave reports the first slot of the first compute unit.
  if (has_lane(target().placement_registers, id)) {
    return 0;
  }
  fault(wave, "cannot read hardware register " + std::to_string(id));
}

void set_mode(Wave& wave, unsigned first, unsigned count, u32 value) {
  const u32 mask = low_bits(count) << first;
  wave.mode.bits = (wave.mode.bits & ~mask) | ((value << first) & mask);
}

void add_hardware_registers(Table& table) {
  table.add("s_getreg_b32", true, 1, [](Wave& w, const Instruction& i) {
    const HardwareField part(i.sources[0]);
    w.write(i.destination, field(read_hardware_register(w, part.id), part.first, part.count));
  });
  table.add("s_setreg_b32 s_setreg_imm32_b32", false, 2, [](Wave& w, const Instruction& i) {
    const HardwareField part(i.sources[0]);
    // Each wave has scratch of its own, so the only base is 0.
    if (has_lane(target().scratch_base_registers, part.id) && w.read<u32>(i.sources[1]) == 0) {
      return;
    }
    if (part.id != HardwareField::mode) {
      fault(w, "cannot write hardware register " + std::to_string(part.id));
    }
    set_mode(w, part.first, part.count, w.read<u32>(i.sources[1]));
  });
  table.add("s_round_mode", false, 1, [](Wave& w, const Instruction& i) { set_mode(w, 0, 4, i.sources[0].value); });
  table.add("s_denorm_mode", false, 1, [](Wave& w, const Instruction& i) { set_mode(w, 4, 4, i.sources[0].value); });
}

}  // namespace

void add_control(Table& table) {
  add_branches(table);
  add_hints(table);
  add_messages(table);
  add_hardware_registers(table);
  table.add("s_endpgm", false, 0, [](Wave& w, const Instruction&) { w.state = Wave::State::ended; });
  table.add("s_sleep", false, 1, [](Wave& w, const Instruction&) {
    w.state = Wave::State::sleeping;
    w.group->progress().note_poll();
  });
  table.add("s_trap", false, 1, [](Wave& w, const Instruction& i) {
    constexpr u64 breakpoint = 3;  // With no debugger attached, the wave goes on.
    if (i.sources[0].value != breakpoint) {
      w.state = Wave::State::trapped;
    }
  });
}

}  // namespace simulator
