// Tells a workgroup that waits for someone else from one that computes for a long time.
#pragma once

#include "decoding/numbers.h"

namespace simulator {

// A round is quiet when it changes no global memory and ends no wave. Through a run of quiet rounds, a group is
//   repeating  if its registers, scratch and LDS return to an earlier state, so that only others can free it;
//   polling    if it keeps sleeping, or keeps reading memory past the cache, as a wait that counts its tries does.
class Progress {
 public:
  void note_change() { changed_ = true; }
  void note_poll() { rounds_since_poll_ = 0; }

  // Returns whether the group's fingerprint is due for `compare`.
  bool end_round() {
    if (changed_) {
      *this = {};
    }
    ++rounds_since_poll_;
    return ++quiet_rounds_ % rounds_between_samples == 0;
  }

  // Brent's cycle search, with a bounded window so that a group which is freed stops counting as repeating.
  void compare(u64 fingerprint) {
    if (fingerprint == checkpoint_) {
      repeating_ = true;
      samples_ = 0;
    } else if (++samples_ >= window_) {
      repeating_ = false;
      checkpoint_ = fingerprint;
      samples_ = 0;
      window_ = window_ < longest_window ? window_ * 2 : longest_window;
    }
  }

  bool is_suspect() const { return quiet_rounds_ >= rounds_before_suspicion; }
  bool is_repeating() const { return repeating_; }
  bool is_waiting() const { return repeating_ || (is_suspect() && rounds_since_poll_ < rounds_before_suspicion); }

 private:
  static constexpr u64 rounds_before_suspicion = 8;
  static constexpr u64 rounds_between_samples = 32;
  static constexpr unsigned longest_window = 64;

  bool changed_ = false;
  bool repeating_ = false;
  u64 quiet_rounds_ = 0;
  u64 rounds_since_poll_ = rounds_before_suspicion;
  u64 checkpoint_ = 0;
  unsigned samples_ = 0;
  unsigned window_ = 1;
};

}  // namespace simulator
