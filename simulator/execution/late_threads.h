// Catches a thread that a barrier should have waited for.
//
// The hardware counts wavefronts at a barrier, so lanes that are in another branch run after it has opened. That is
// harmless if they only leave, and a race if they exchange data with the threads that passed it.
#pragma once

#include <array>
#include <unordered_map>

#include "execution/access.h"

namespace simulator {

class LateThreads {
 public:
  // The barrier opens. The wave's lanes that were absent when it arrived are late from now on.
  void note_barrier(const Wave& wave);
  bool any() const { return any_; }
  // Faults if a late thread and a punctual one use one byte in different ways: load, store or atomic.
  void note_access(const Wave& wave, const Addresses& addresses, unsigned bytes, Access access);

 private:
  // For each kind of access, a bit for each byte of a word.
  using Uses = std::array<u8, 3>;

  bool any_ = false;
  std::array<u64, 32> late_lanes_{};                   // By wave.
  std::unordered_map<u64, std::array<Uses, 2>> uses_;  // By word, and then by whether the thread is late.
};

}  // namespace simulator
