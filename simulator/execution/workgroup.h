// A resident workgroup: its waves, its LDS and its barrier.
#pragma once

#include <memory>
#include <random>
#include <vector>

#include "execution/access.h"
#include "execution/counts.h"
#include "execution/kernel.h"
#include "execution/late_threads.h"
#include "execution/progress.h"

namespace simulator {

class Workgroup {
 public:
  enum class State : u8 { running, finished, trapped };

  // `counts` is null unless instructions are being counted.
  Workgroup(const Kernel& kernel, Counts* counts);

  // Becomes the workgroup with this position in the grid, reusing its storage.
  void start(u64 index);
  // Gives each wave that is not at the barrier one turn.
  State run_round();

  const Kernel& kernel() const { return kernel_; }
  const Extent& id() const { return id_; }
  Extent thread_id(unsigned thread) const;
  // A wave to blame when the group is stuck.
  const Wave& waiting_wave() const;

  std::byte* lds() { return reinterpret_cast<std::byte*>(lds_.data()); }
  RangeCache& ranges() { return ranges_; }
  Progress& progress() { return progress_; }
  LateThreads& late_threads() { return late_threads_; }

 private:
  void start_wave(Wave& wave, unsigned first_thread, unsigned threads);
  void run_turn(Wave& wave);
  void step(Wave& wave, Program& program);
  u64 fingerprint() const;

  const Kernel& kernel_;
  Counts* counts_;
  Extent id_{};
  Extent size_{};  // Smaller than the launch's block at the ragged edge of a grid.
  std::vector<std::unique_ptr<Wave>> storage_;
  std::vector<Wave*> live_;
  std::vector<u32> lds_;
  RangeCache ranges_;
  Progress progress_;
  LateThreads late_threads_;
  std::minstd_rand random_;
};

}  // namespace simulator
