#include "runtime/signal.h"

#include <new>
#include <vector>

#include "memory/immortal.h"
#include "memory/pages.h"
#include "memory/registry.h"

namespace simulator {
namespace {

struct SpareSignals {
  std::mutex mutex;
  std::vector<Signal*> signals;

  void grow() {
    constexpr uint64_t block_size = 256 * sizeof(Signal);
    const uint64_t begin = map_pages(block_size, Contents::zeros);
    if (begin == 0) {
      return;
    }
    add_region({{begin, begin + block_size}, MemoryKind::runtime});
    for (uint64_t offset = 0; offset < block_size; offset += sizeof(Signal)) {
      signals.push_back(new (pointer_to(begin + offset)) Signal);
    }
  }
};

template <typename Times>
hsa_status_t read_times(hsa_signal_t signal, Times* times) {
  if (signal.handle == 0) {
    return HSA_STATUS_ERROR_INVALID_SIGNAL;
  }
  const amd_signal_t& shared = Signal::from(signal).shared();
  return answer<Times>(times, {shared.start_ts, shared.end_ts});
}

}  // namespace

bool satisfies(hsa_signal_value_t value, hsa_signal_condition_t condition, hsa_signal_value_t operand) {
  switch (condition) {
    case HSA_SIGNAL_CONDITION_EQ:
      return value == operand;
    case HSA_SIGNAL_CONDITION_NE:
      return value != operand;
    case HSA_SIGNAL_CONDITION_LT:
      return value < operand;
    case HSA_SIGNAL_CONDITION_GTE:
      return value >= operand;
  }
  stop("signal condition " + std::to_string(condition) + " is not supported");
}

Signal* Signal::create(hsa_signal_value_t value) {
  auto& spare = immortal<SpareSignals>();
  const std::lock_guard lock(spare.mutex);
  if (spare.signals.empty()) {
    spare.grow();
  }
  if (spare.signals.empty()) {
    return nullptr;
  }
  Signal* signal = spare.signals.back();
  spare.signals.pop_back();
  signal->shared_.kind = AMD_SIGNAL_KIND_USER;
  signal->shared_.start_ts = signal->shared_.end_ts = 0;
  signal->value() = value;
  return signal;
}

// A signal that a handler still waits on stays out of use, since its next owner would set that handler off.
void Signal::destroy() {
  if (handlers_ == 0) {
    auto& spare = immortal<SpareSignals>();
    const std::lock_guard lock(spare.mutex);
    spare.signals.push_back(this);
  }
}

void Signal::notify() {
  // Taking the lock orders this after a waiter that has tested its condition and is about to sleep.
  mutex_.lock();
  mutex_.unlock();
  changed_.notify_all();
  if (handlers_ != 0) {
    wake_handlers();
  }
}

void complete(hsa_signal_t signal, uint64_t start) {
  if (signal.handle != 0) {
    amd_signal_t& shared = Signal::from(signal).shared();
    shared.start_ts = start;
    shared.end_ts = std::max(timestamp(), start + 1);
    hsa_signal_subtract_relaxed(signal, 1);
  }
}

// Every operation is sequentially consistent, whatever order its name asks for.
extern "C" {

hsa_status_t hsa_signal_create(hsa_signal_value_t value, uint32_t, const hsa_agent_t*, hsa_signal_t* handle) {
  const Signal* signal = Signal::create(value);
  return signal != nullptr ? answer<hsa_signal_t>(handle, signal->handle()) : HSA_STATUS_ERROR_OUT_OF_RESOURCES;
}

hsa_status_t hsa_amd_signal_create(hsa_signal_value_t value, uint32_t consumer_count, const hsa_agent_t* consumers,
                                   uint64_t, hsa_signal_t* handle) {
  return hsa_signal_create(value, consumer_count, consumers, handle);
}

hsa_status_t hsa_signal_destroy(hsa_signal_t signal) {
  if (signal.handle == 0) {
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  Signal::from(signal).destroy();
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_signal_value_pointer(hsa_signal_t signal, volatile hsa_signal_value_t** pointer) {
  *pointer = &Signal::from(signal).shared().value;
  return HSA_STATUS_SUCCESS;
}

hsa_signal_value_t hsa_signal_load_relaxed(hsa_signal_t signal) { return Signal::from(signal).value(); }
hsa_signal_value_t hsa_signal_load_scacquire(hsa_signal_t signal) { return Signal::from(signal).value(); }

void hsa_signal_silent_store_relaxed(hsa_signal_t signal, hsa_signal_value_t value) {
  Signal::from(signal).value() = value;
}

void hsa_signal_store_screlease(hsa_signal_t signal, hsa_signal_value_t value) {
  Signal::from(signal).value() = value;
  Signal::from(signal).notify();
}

void hsa_signal_store_relaxed(hsa_signal_t signal, hsa_signal_value_t value) {
  hsa_signal_store_screlease(signal, value);
}

void hsa_signal_add_relaxed(hsa_signal_t signal, hsa_signal_value_t value) {
  Signal::from(signal).value() += value;
  Signal::from(signal).notify();
}

void hsa_signal_subtract_relaxed(hsa_signal_t signal, hsa_signal_value_t value) {
  hsa_signal_add_relaxed(signal, -value);
}

// Even an active wait sleeps: the cores are needed for running kernels.
hsa_signal_value_t hsa_signal_wait_scacquire(hsa_signal_t handle, hsa_signal_condition_t condition,
                                             hsa_signal_value_t operand, uint64_t timeout, hsa_wait_state_t) {
  Signal& signal = Signal::from(handle);
  hsa_signal_value_t seen = 0;
  signal.poll(
      [&] {
        seen = signal.value();
        return satisfies(seen, condition, operand);
      },
      timeout);
  return seen;
}

// Times are always recorded.
hsa_status_t hsa_amd_profiling_set_profiler_enabled(hsa_queue_t*, int) { return HSA_STATUS_SUCCESS; }
hsa_status_t hsa_amd_profiling_async_copy_enable(bool) { return HSA_STATUS_SUCCESS; }

hsa_status_t hsa_amd_profiling_get_dispatch_time(hsa_agent_t, hsa_signal_t signal,
                                                 hsa_amd_profiling_dispatch_time_t* times) {
  return read_times(signal, times);
}

hsa_status_t hsa_amd_profiling_get_async_copy_time(hsa_signal_t signal, hsa_amd_profiling_async_copy_time_t* times) {
  return read_times(signal, times);
}

}  // extern "C"
}  // namespace simulator
