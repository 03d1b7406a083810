// The workgroup's barrier. gfx12 splits it into a signal and a wait, and Workgroup opens it.
#include <utility>

#include "execution/fault.h"
#include "instructions/table.h"

namespace simulator {
namespace {

void arrive(Wave& wave, const Instruction&) {
  if (wave.has_arrived || wave.may_pass) {
    fault(wave, "cannot execute a second signal to a barrier that the wave has not waited for");
  }
  wave.has_arrived = true;
  wave.absent_lanes = wave.exec() != 0 ? wave.switched_off() : 0;
}

void wait(Wave& wave, const Instruction&) {
  if (!std::exchange(wave.may_pass, false)) {
    wave.state = Wave::State::at_barrier;
  }
}

Decoder for_workgroup(Handler handler) {
  return [=](Statement& statement, Instruction& instruction) {
    constexpr i16 workgroup_barrier = -1;
    if (static_cast<i16>(take_plain_operand(statement).value) != workgroup_barrier) {
      throw Unsupported("a barrier other than the workgroup's");
    }
    instruction.run = handler;
  };
}

}  // namespace

void add_barrier(Table& table) {
  table.add("s_barrier_signal", for_workgroup(arrive));
  table.add("s_barrier_wait", for_workgroup(wait));
  table.add("s_barrier", false, 0, [](Wave& wave, const Instruction& instruction) {
    arrive(wave, instruction);
    wait(wave, instruction);
  });
}

}  // namespace simulator
