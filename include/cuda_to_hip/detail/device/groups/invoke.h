// Calls a function on one thread of a group. CUDA leaves open which; here it is rank 0.
#pragma once

#include "namespace.h"

namespace cooperative_groups {
inline namespace cuda_to_hip_groups {

template <class Group, class Function, class... Arguments>
__device__ __forceinline__ void invoke_one(const Group& group, Function&& function, Arguments&&... arguments) {
  if (group.thread_rank() == 0) std::forward<Function>(function)(std::forward<Arguments>(arguments)...);
}

template <class Group, class Function, class... Arguments>
__device__ __forceinline__ auto invoke_one_broadcast(const Group& group, Function&& function,
                                                     Arguments&&... arguments) {
  using Result = std::decay_t<decltype(std::forward<Function>(function)(std::forward<Arguments>(arguments)...))>;
  static_assert(!std::is_void_v<Result>, "There is no result to broadcast: use invoke_one");
  Result result{};
  if (group.thread_rank() == 0) result = std::forward<Function>(function)(std::forward<Arguments>(arguments)...);
  return group.shfl(result, 0);
}

}  // namespace cuda_to_hip_groups
}  // namespace cooperative_groups
