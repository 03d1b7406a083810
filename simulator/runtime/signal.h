// HSA signals. A handle points at a real amd_signal_t, because kernels write to it.
#pragma once

#include <hsa/amd_hsa_signal.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>

#include "runtime/api.h"

namespace simulator {

bool satisfies(hsa_signal_value_t value, hsa_signal_condition_t condition, hsa_signal_value_t operand);

// Tells the thread that runs asynchronous handlers to look at its signals again.
void wake_handlers();

class Signal {
 public:
  // Null if there is no memory for it. A signal is recycled and never unmapped, so a waiter may destroy it while the
  // thread that completed it is still waking others.
  static Signal* create(hsa_signal_value_t value);
  void destroy();

  static Signal& from(hsa_signal_t handle) { return *reinterpret_cast<Signal*>(handle.handle); }
  hsa_signal_t handle() const { return {reinterpret_cast<uint64_t>(this)}; }

  amd_signal_t& shared() { return shared_; }
  std::atomic_ref<int64_t> value() { return std::atomic_ref(const_cast<int64_t&>(shared_.value)); }

  // Wakes whatever waits on this signal.
  void notify();

  // Counts the asynchronous handlers that wait on this signal.
  void add_handlers(int count) { handlers_ += count; }

  // Blocks until `ready`, which changes only before a notify().
  template <typename Predicate>
  void wait(Predicate ready) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, ready);
  }

  // Blocks until `ready` or for `timeout` nanoseconds. A kernel's write to a signal notifies nobody, so this also looks
  // at intervals, which lengthen as the wait goes on.
  template <typename Predicate>
  void poll(Predicate ready, uint64_t timeout = UINT64_MAX) {
    constexpr uint64_t shortest_interval = 20'000;
    constexpr uint64_t longest_interval = 10'000'000;
    const uint64_t start = timestamp();
    std::unique_lock lock(mutex_);
    for (uint64_t waited = 0; !ready() && waited < timeout; waited = timestamp() - start) {
      const uint64_t interval = std::clamp(waited / 2, shortest_interval, longest_interval);
      changed_.wait_for(lock, std::chrono::nanoseconds(std::min(interval, timeout - waited)));
    }
  }

 private:
  amd_signal_t shared_{};
  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<int> handlers_{0};
};

// Marks the end of work that began at `start`: records both times and decrements the signal, if there is one.
void complete(hsa_signal_t signal, uint64_t start);

}  // namespace simulator
