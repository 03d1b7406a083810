// The global wave sync unit's barrier, on which gfx90a and gfx10 build cooperative launches.
#include <map>
#include <mutex>
#include <utility>

#include "execution/workgroup.h"
#include "instructions/table.h"

namespace simulator {
namespace {

struct Barrier {
  u32 others_expected = 0;
  u64 phase = 1;
};

std::mutex barriers_mutex;

// The barrier that M0 and the offset name. It outlives a launch: one kernel sets it up for the next.
Barrier& named_barrier(const Wave& wave, const Instruction& instruction) {
  // Never destroyed: queues may still be running kernels while the process exits.
  static auto& barriers = *new std::map<std::pair<const void*, u32>, Barrier>;
  const u32 resource = (field(wave.s[reg::m0], 16, 6) + instruction.transfer.offset) % 64;
  return barriers[{wave.group->kernel().dispatch.queue, resource}];
}

u32 count_operand(const Wave& wave, const Instruction& instruction) {
  return wave.v[instruction.sources[0].index][wave.first_active_lane()];
}

void initialize(Wave& wave, const Instruction& instruction) {
  const std::scoped_lock lock(barriers_mutex);
  named_barrier(wave, instruction).others_expected = count_operand(wave, instruction);
}

// A wave executes this again and again until the last one arrives, and sets the count for the next phase.
void arrive_and_wait(Wave& wave, const Instruction& instruction) {
  const std::scoped_lock lock(barriers_mutex);
  Barrier& barrier = named_barrier(wave, instruction);
  if (wave.grid_barrier_phase == 0) {
    wave.grid_barrier_phase = barrier.phase;
    wave.group->progress().note_change();
    if (barrier.others_expected-- == 0) {
      barrier = {count_operand(wave, instruction), barrier.phase + 1};
    }
  }
  if (wave.grid_barrier_phase == barrier.phase) {
    wave.pc = instruction.address;
    wave.state = Wave::State::sleeping;
    wave.group->progress().note_poll();
  } else {
    wave.grid_barrier_phase = 0;
  }
}

Decoder decoder(Handler handler) {
  return [=](Statement& statement, Instruction& instruction) {
    instruction.run = handler;
    instruction.sources[0] = take_plain_operand(statement);
    instruction.transfer.offset = statement.take_number("offset");
    statement.take("gds");
  };
}

}  // namespace

void add_grid_barrier(Table& table) {
  table.add("ds_gws_init", decoder(initialize));
  table.add("ds_gws_barrier", decoder(arrive_and_wait));
}

}  // namespace simulator
