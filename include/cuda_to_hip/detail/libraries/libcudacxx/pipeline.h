// cuda/pipeline. Copies are done when they return, so a pipeline only hands its stages between threads.
#pragma once

#include "barrier.h"

namespace cuda_to_hip::detail::standard {

template <cuda::thread_scope Scope>
struct pipeline_stage {
  cuda::barrier<Scope> produced;
  cuda::barrier<Scope> consumed;
};

// One thread's place in the ring of stages.
struct stage_cursor {
  constexpr void advance(uint8_t stages) {
    if (++stage != stages) return;
    stage = 0;
    parity = !parity;
  }

  uint8_t stage;
  bool parity;
};

}  // namespace cuda_to_hip::detail::standard

namespace cuda {

enum class pipeline_role { producer, consumer };

template <thread_scope Scope, uint8_t Stages>
struct pipeline_shared_state {
  pipeline_shared_state() = default;

  cuda_to_hip::detail::standard::pipeline_stage<Scope> cuda_to_hip_stages[Stages];
  unsigned cuda_to_hip_members;
};

template <thread_scope Scope>
class pipeline {
 public:
  // For make_pipeline.
  template <uint8_t Stages>
  __host__ __device__ explicit pipeline(pipeline_shared_state<Scope, Stages>& shared)
      : stages_(shared.cuda_to_hip_stages), members_(&shared.cuda_to_hip_members), count_(Stages) {}
  __host__ __device__ pipeline(pipeline&& other) noexcept
      : stages_(other.stages_), members_(other.members_), count_(other.count_), head_(other.head_), tail_(other.tail_) {
    other.members_ = nullptr;
  }
  pipeline& operator=(pipeline&&) = delete;
  __host__ __device__ ~pipeline() {
    if (members_ != nullptr) quit();
  }

  __host__ __device__ void producer_acquire() { stages_[head_.stage].consumed.wait_parity(head_.parity); }
  __host__ __device__ void producer_commit() {
    stages_[head_.stage].produced.arrive();
    head_.advance(count_);
  }
  __host__ __device__ void consumer_wait() { stages_[tail_.stage].produced.wait_parity(tail_.parity); }
  template <class Duration>
  __host__ __device__ bool consumer_wait_for(const Duration& patience) {
    return stages_[tail_.stage].produced.try_wait_parity_for(tail_.parity, patience);
  }
  __host__ __device__ void consumer_release() {
    stages_[tail_.stage].consumed.arrive();
    tail_.advance(count_);
  }

  // Whether the caller was the last to leave.
  __host__ __device__ bool quit() {
    const bool last = atomic_ref<unsigned, Scope>(*members_).fetch_sub(1) == 1;
    members_ = nullptr;
    return last;
  }

 private:
  cuda_to_hip::detail::standard::pipeline_stage<Scope>* stages_;
  unsigned* members_;
  uint8_t count_;
  // A new barrier has passed the odd phase, so every stage starts free.
  cuda_to_hip::detail::standard::stage_cursor head_{0, true};
  cuda_to_hip::detail::standard::stage_cursor tail_{0, false};
};

template <>
class pipeline<thread_scope_thread> {
 public:
  pipeline() = default;
  pipeline(pipeline&&) = default;
  pipeline& operator=(pipeline&&) = delete;

  __host__ __device__ void producer_acquire() {}
  __host__ __device__ void producer_commit() {}
  __host__ __device__ void consumer_wait() {}
  template <class Duration>
  __host__ __device__ bool consumer_wait_for(const Duration&) {
    return true;
  }
  __host__ __device__ void consumer_release() {}
  __host__ __device__ bool quit() { return true; }
};

}  // namespace cuda

namespace cuda_to_hip::detail::standard {

template <cuda::thread_scope Scope>
constexpr bool tracks_copies<cuda::pipeline<Scope>> = true;

template <class Group, cuda::thread_scope Scope, uint8_t Stages>
__host__ __device__ cuda::pipeline<Scope> start_pipeline(const Group& group,
                                                         cuda::pipeline_shared_state<Scope, Stages>& shared,
                                                         size_t producers, size_t consumers) {
  if (group.thread_rank() == 0) {
    for (pipeline_stage<Scope>& stage : shared.cuda_to_hip_stages) {
      init(&stage.produced, static_cast<ptrdiff_t>(producers));
      init(&stage.consumed, static_cast<ptrdiff_t>(consumers));
    }
    shared.cuda_to_hip_members = static_cast<unsigned>(group.size());
  }
  group.sync();
  return cuda::pipeline<Scope>(shared);
}

}  // namespace cuda_to_hip::detail::standard

namespace cuda {

__host__ __device__ inline pipeline<thread_scope_thread> make_pipeline() { return {}; }

template <class Group, thread_scope Scope, uint8_t Stages>
__host__ __device__ pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* shared) {
  return cuda_to_hip::detail::standard::start_pipeline(group, *shared, group.size(), group.size());
}

template <class Group, thread_scope Scope, uint8_t Stages>
__host__ __device__ pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* shared,
                                                  size_t producers) {
  return cuda_to_hip::detail::standard::start_pipeline(group, *shared, producers, group.size() - producers);
}

template <class Group, thread_scope Scope, uint8_t Stages>
__host__ __device__ pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* shared,
                                                  pipeline_role role) {
  const atomic_ref<unsigned, Scope> producers(shared->cuda_to_hip_members);
  if (group.thread_rank() == 0) producers.store(0);
  group.sync();
  if (role == pipeline_role::producer) producers.fetch_add(1, std::memory_order_relaxed);
  group.sync();
  // Only rank 0 uses the count, and it reads that before it writes there again.
  return ::cuda::make_pipeline(group, shared, static_cast<size_t>(producers.load()));
}

template <uint8_t Prior>
__host__ __device__ void pipeline_consumer_wait_prior(pipeline<thread_scope_thread>&) {}

template <thread_scope Scope>
__host__ __device__ void pipeline_producer_commit(pipeline<thread_scope_thread>&, barrier<Scope>&) {}

}  // namespace cuda
