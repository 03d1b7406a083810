#include "execution/workgroup.h"

#include <algorithm>
#include <string_view>

#include "decoding/statement.h"
#include "execution/fault.h"
#include "execution/options.h"
#include "target.h"

namespace simulator {
namespace {

// Long turns let one wave run far ahead of the next, which is what exposes a missing barrier.
constexpr unsigned turn_length = 2048;

constexpr Row poisoned_row = [] {
  Row row{};
  row.fill(poison);
  return row;
}();

template <class T>
u64 mix_in(u64 hash, const T* data, std::size_t count) {
  return hash * 31 + std::hash<std::string_view>()({reinterpret_cast<const char*>(data), count * sizeof(T)});
}

}  // namespace

Workgroup::Workgroup(const Kernel& kernel, Counts* counts)
    : kernel_(kernel), counts_(counts), random_(options().seed) {}

Extent Workgroup::thread_id(unsigned thread) const {
  return {thread % size_[0], thread / size_[0] % size_[1], thread / size_[0] / size_[1]};
}

void Workgroup::start(u64 index) {
  random_.seed(static_cast<u32>(((options().seed * 0x9e3779b97f4a7c15 + index) * 0xbf58476d1ce4e5b9) >> 32));
  for (unsigned axis = 0; axis < 3; ++axis) {
    id_[axis] = index % kernel_.groups[axis];
    index /= kernel_.groups[axis];
    size_[axis] = std::min(kernel_.group_size[axis], kernel_.grid[axis] - id_[axis] * kernel_.group_size[axis]);
  }
  lds_.assign((kernel_.lds_bytes + 3) / 4, poison);
  progress_ = {};
  if (late_threads_.any()) {
    late_threads_ = {};
  }
  live_.clear();
  const unsigned threads = size_[0] * size_[1] * size_[2];
  for (unsigned first = 0; first < threads; first += kernel_.lanes) {
    if (storage_.size() == live_.size()) {
      storage_.push_back(std::make_unique_for_overwrite<Wave>());
    }
    live_.push_back(storage_[live_.size()].get());
    start_wave(*live_.back(), first, threads);
  }
}

void Workgroup::start_wave(Wave& wave, unsigned first_thread, unsigned threads) {
  wave.pc = kernel_.entry;
  wave.current = nullptr;
  wave.state = Wave::State::running;
  wave.mode = kernel_.mode;
  wave.lanes = kernel_.lanes;
  wave.first_thread = first_thread;
  wave.grid_barrier_phase = 0;
  wave.has_arrived = false;
  wave.may_pass = false;
  wave.group = this;
  wave.scratch.assign((kernel_.scratch_bytes + 3) / 4, poisoned_row);
  std::fill_n(wave.v.begin(), kernel_.vector_registers, poisoned_row);
  std::fill_n(wave.v.begin() + reg::first_accumulator, kernel_.accumulation_registers, poisoned_row);

  wave.s.fill(poison);
  auto next = std::ranges::copy(kernel_.user_registers, wave.s.begin()).out;
  if (target().has_architected_group_id) {
    wave.s[reg::ttmp + 9] = id_[0];
    wave.s[reg::ttmp + 8] = first_thread / wave.lanes << 25;
    if (kernel_.wants_group_id[1] || kernel_.wants_group_id[2]) {
      wave.s[reg::ttmp + 7] = field(id_[1], 0, 16) | (kernel_.wants_group_id[2] ? id_[2] << 16 : 0);
    }
  } else {
    for (unsigned axis = 0; axis < 3; ++axis) {
      if (kernel_.wants_group_id[axis]) {
        *next++ = id_[axis];
      }
    }
  }
  if (kernel_.wants_group_info) {
    *next++ = (first_thread == 0 ? 1U << 31 : 0) | (threads + wave.lanes - 1) / wave.lanes;
  }
  if (kernel_.wants_scratch_offset) {
    *next = 0;
  }
  const unsigned active = std::min(wave.lanes, threads - first_thread);
  wave.threads = low_bits(active);
  wave.write(Operand::scalar_register(reg::exec), wave.threads);
  wave.write(Operand::scalar_register(reg::scc), u64{0});

  const bool packs = target().packs_thread_ids;
  Extent at = thread_id(first_thread);
  for (unsigned lane = 0; lane < active; ++lane) {
    if (packs) {
      wave.v[0][lane] = field(at[0] | at[1] << 10 | at[2] << 20, 0, 10 * kernel_.thread_id_dimensions);
    } else {
      for (unsigned axis = 0; axis < kernel_.thread_id_dimensions; ++axis) {
        wave.v[axis][lane] = at[axis];
      }
    }
    for (unsigned axis = 0; axis < 3 && ++at[axis] == size_[axis]; ++axis) {
      at[axis] = 0;
    }
  }
}

inline void Workgroup::step(Wave& wave, Program& program) {
  const Instruction& instruction = program.at(wave.pc);
  wave.current = &instruction;
  wave.pc += instruction.size;
  if (counts_ != nullptr) [[unlikely]] {
    ++(*counts_)[&instruction];
  }
  instruction.run(wave, instruction);
}

void Workgroup::run_turn(Wave& wave) {
  Program& program = *kernel_.program;
  unsigned length = turn_length;
  if (options().seed != 0 && !progress_.is_suspect()) {
    length = 1 + random_() % (turn_length >> random_() % 8);
  }
  wave.state = Wave::State::running;
  try {
    for (; length != 0 && wave.state == Wave::State::running; --length) {
      step(wave, program);
    }
    // Stopping at the top of a loop makes a spinning wave look the same after each turn.
    while (progress_.is_suspect() && wave.state == Wave::State::running && wave.pc > wave.current->address) {
      step(wave, program);
    }
  } catch (const Unsupported& problem) {
    wave.current = nullptr;
    fault(wave, std::string("cannot execute ") + problem.what());
  }
}

Workgroup::State Workgroup::run_round() {
  ranges_.forget_removed();
  if (options().seed != 0 && !progress_.is_suspect()) {
    std::ranges::shuffle(live_, random_);
  }
  for (Wave* wave : live_) {
    if (wave->state != Wave::State::at_barrier) {
      run_turn(*wave);
    }
    if (wave->state == Wave::State::trapped) {
      return State::trapped;
    }
  }
  if (std::erase_if(live_, [](const Wave* wave) { return wave->state == Wave::State::ended; }) != 0) {
    progress_.note_change();
  }
  // The barrier does not wait for waves that have ended.
  if (std::ranges::all_of(live_, &Wave::has_arrived)) {
    for (Wave* wave : live_) {
      wave->has_arrived = false;
      wave->may_pass = wave->state != Wave::State::at_barrier;
      wave->state = Wave::State::running;
      late_threads_.note_barrier(*wave);
    }
  }
  if (progress_.end_round()) {
    progress_.compare(fingerprint());
  }
  return live_.empty() ? State::finished : State::running;
}

u64 Workgroup::fingerprint() const {
  u64 hash = mix_in(0, lds_.data(), lds_.size());
  for (const Wave* wave : live_) {
    hash = mix_in(hash + wave->pc, wave->s.data(), wave->s.size());
    hash = mix_in(hash, wave->v.data(), kernel_.vector_registers);
    hash = mix_in(hash, wave->v.data() + reg::first_accumulator, kernel_.accumulation_registers);
    hash = mix_in(hash, wave->scratch.data(), wave->scratch.size());
  }
  return hash;
}

const Wave& Workgroup::waiting_wave() const {
  // A wave that waits while some of its lanes cannot run is the likeliest cause.
  return **std::ranges::max_element(live_, {}, [](const Wave* wave) {
    return std::pair(wave->state != Wave::State::at_barrier, wave->switched_off() != 0);
  });
}

}  // namespace simulator
