// Spreads a grid's workgroups over host threads.
//
// A thread runs one workgroup at a time. It takes on another only while all that it holds are waiting, so memory
// stays small, and workgroups that wait for each other still become resident together.
#include "execution/dispatch.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <thread>

#include "decoding/statement.h"
#include "execution/fault.h"
#include "execution/options.h"
#include "execution/workgroup.h"

namespace simulator {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

// Starting threads costs more than a short launch does.
constexpr auto time_before_more_threads = 200us;
// Most waits end sooner than this, with no need of another resident workgroup.
constexpr auto wait_before_another_group = 1ms;
// As on hardware, only so much of an ordinary launch is resident at once.
constexpr u64 most_resident_threads = 64 * 1024;
// A group whose state keeps changing while it polls may yet give up by itself, so it is allowed longer.
constexpr int patience_factor_for_polling = 6;

// When a group of any launch was last seen computing, and when one was last seen in a state that was new.
std::atomic<Clock::time_point> last_work;
std::atomic<Clock::time_point> last_new_state;

void advance(std::atomic<Clock::time_point>& moment, Clock::time_point now) {
  if (now - moment.load(std::memory_order_relaxed) > 1ms) {
    moment.store(now, std::memory_order_relaxed);
  }
}

class Launch {
 public:
  explicit Launch(const Dispatch& dispatch) : kernel_(dispatch) {}

  Outcome run() {
    advance(last_work, started_);
    advance(last_new_state, started_);
    work(true);
    helpers_.clear();
    if (options().counts) {
      report_counts(kernel_.dispatch.kernel_name, counts_);
    }
    return trapped_ ? Outcome::trapped : Outcome::completed;
  }

 private:
  using Groups = std::vector<std::unique_ptr<Workgroup>>;

  void work(bool is_first_thread) {
    Counts counts;
    Groups resident;
    Groups spare;
    const auto admit = [&] {
      const u64 index = next_group_++;
      if (index >= kernel_.group_count()) {
        return false;
      }
      if (spare.empty()) {
        spare.push_back(std::make_unique<Workgroup>(kernel_, options().counts ? &counts : nullptr));
      }
      resident.push_back(std::move(spare.back()));
      spare.pop_back();
      resident.back()->start(index);
      ++resident_groups_;
      return true;
    };

    Clock::time_point waiting_since = Clock::now();
    while (!trapped_ && (!resident.empty() || admit())) {
      const bool any_finished = run_round(resident, spare);
      const Clock::time_point now = Clock::now();
      if (is_first_thread && helpers_.empty() && now - started_ > time_before_more_threads) {
        start_helpers();
      }
      if (any_finished || !std::ranges::all_of(resident, &Progress::is_repeating, progress_of)) {
        advance(last_new_state, now);
      }
      if (any_finished || !std::ranges::all_of(resident, &Progress::is_waiting, progress_of)) {
        advance(last_work, now);
        waiting_since = now;
      } else if (!wants_another_group(now - waiting_since) || !admit()) {
        check_patience(*resident.front(), now);
        std::this_thread::sleep_for(20us);
      }
    }

    const std::scoped_lock lock(counts_mutex_);
    for (const auto& [instruction, count] : counts) {
      counts_[instruction] += count;
    }
  }

  // Returns whether a group finished.
  bool run_round(Groups& resident, Groups& spare) {
    for (auto& group : resident) {
      const Workgroup::State state = group->run_round();
      if (state == Workgroup::State::trapped) {
        trapped_ = true;
      }
      if (state != Workgroup::State::running) {
        spare.push_back(std::move(group));
        --resident_groups_;
      }
    }
    return std::erase(resident, nullptr) != 0;
  }

  void start_helpers() {
    const u64 unclaimed = kernel_.group_count() - std::min(kernel_.group_count(), next_group_.load());
    while (helpers_.size() < std::min<u64>(options().threads - 1, unclaimed)) {
      helpers_.emplace_back([this] { work(false); });
    }
  }

  bool wants_another_group(Clock::duration waited) const {
    const Extent& size = kernel_.group_size;
    const u64 threads = std::max<u64>(u64{size[0]} * size[1] * size[2], kernel_.lanes);
    return kernel_.dispatch.cooperative ||
           (waited > wait_before_another_group && resident_groups_ * threads < most_resident_threads);
  }

  static const Progress& progress_of(const std::unique_ptr<Workgroup>& group) { return group->progress(); }

  static void check_patience(const Workgroup& group, Clock::time_point now) {
    if (now - last_new_state.load() > options().patience ||
        now - last_work.load() > options().patience * patience_factor_for_polling) {
      const Wave& wave = group.waiting_wave();
      std::string problem =
          "the kernel makes no progress: every resident wave is waiting, and nothing ends the wait "
          "(CUDA_TO_HIP_SIM_PATIENCE sets the seconds allowed)";
      if (wave.switched_off() != 0) {
        problem += "\n  cause:       " + std::to_string(std::popcount(wave.switched_off())) +
                   " lanes of this wavefront are in another branch, which cannot run until the wait ends. If it waits "
                   "for them, put __syncwarp() between their branch and this one";
      }
      fault(wave, problem);
    }
  }

  const Kernel kernel_;
  const Clock::time_point started_ = Clock::now();
  std::atomic<u64> next_group_ = 0;
  std::atomic<u64> resident_groups_ = 0;
  std::atomic<bool> trapped_ = false;
  std::mutex counts_mutex_;
  Counts counts_;
  std::vector<std::jthread> helpers_;
};

}  // namespace

Outcome run_dispatch(const Dispatch& dispatch) {
  try {
    return Launch(dispatch).run();
  } catch (const Unsupported& problem) {
    stop(problem.what());
  }
}

}  // namespace simulator
