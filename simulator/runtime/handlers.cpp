// The thread that calls a handler when its signal meets a condition. HIP retires commands and runs host callbacks here.
#include <list>
#include <thread>

#include "memory/immortal.h"
#include "runtime/signal.h"

namespace simulator {
namespace {

struct Handler {
  Signal* signal;
  hsa_signal_condition_t condition;
  hsa_signal_value_t operand;
  hsa_amd_signal_handler function;
  void* argument;
};

class HandlerThread {
 public:
  HandlerThread() {
    std::thread([this] { run(); }).detach();
    std::atexit([] { immortal<HandlerThread>().drain(); });
  }

  void add(const Handler& handler) {
    handler.signal->add_handlers(1);
    const std::lock_guard lock(mutex_);
    added_.push_back(handler);
    ++unfinished_;
    wake_locked();
  }

  void wake() {
    const std::lock_guard lock(mutex_);
    wake_locked();
  }

 private:
  // HIP frees its devices at exit without waiting for handlers that use them, and counts on HSA having been quicker.
  // This runs first, because it is registered later. The limit is for handlers whose signal never comes.
  void drain() {
    std::unique_lock lock(mutex_);
    drained_.wait_for(lock, std::chrono::seconds(2), [this] { return unfinished_ == 0; });
  }

  void wake_locked() {
    woken_ = true;
    changed_.notify_one();
  }

  // Returns whether the handler is finished with. One that returns true stays, and is tried again at once.
  bool try_handler(const Handler& handler) {
    const hsa_signal_value_t value = handler.signal->value();
    if (!satisfies(value, handler.condition, handler.operand)) {
      return false;
    }
    handler.signal->add_handlers(-1);  // The handler may destroy its signal.
    if (handler.function(value, handler.argument)) {
      add(handler);
    }
    const std::lock_guard lock(mutex_);
    if (--unfinished_ == 0) {
      drained_.notify_all();
    }
    return true;
  }

  [[noreturn]] void run() {
    std::list<Handler> waiting;
    while (true) {
      {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return woken_; });
        woken_ = false;
        waiting.splice(waiting.end(), added_);
      }
      waiting.remove_if([this](const Handler& handler) { return try_handler(handler); });
    }
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::condition_variable drained_;
  bool woken_ = false;
  unsigned unfinished_ = 0;
  std::list<Handler> added_;
};

}  // namespace

void wake_handlers() { immortal<HandlerThread>().wake(); }

extern "C" hsa_status_t hsa_amd_signal_async_handler(hsa_signal_t signal, hsa_signal_condition_t condition,
                                                     hsa_signal_value_t operand, hsa_amd_signal_handler function,
                                                     void* argument) {
  if (signal.handle == 0 || function == nullptr) {
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  immortal<HandlerThread>().add({&Signal::from(signal), condition, operand, function, argument});
  return HSA_STATUS_SUCCESS;
}

}  // namespace simulator
