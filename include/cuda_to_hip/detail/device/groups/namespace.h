// Settles who owns the name `cooperative_groups`, which HIP declares too, with the wavefront for its warp.
//
// From here on the name means CUDA's groups, and HIP's are `hip_cooperative_groups`. If HIP's header comes later, its
// shadow header reads it under that name. If it came first the real name is taken, so a macro leads to ours.
#pragma once

#include "../../hip/runtime.h"
#include "../stop.h"

#if defined(CUDA_TO_HIP_DETAIL_HOOKED_groups) || defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_COOPERATIVE_GROUPS_HELPER_H)
namespace hip_cooperative_groups = cooperative_groups;
#define cooperative_groups cuda_to_hip_cooperative_groups
#else
#define CUDA_TO_HIP_DETAIL_HIP_GROUPS_MOVED
#endif

namespace cuda_to_hip::detail::groups {

// Calls the groups' private constructors, and reads their lanes.
struct access {
  template <class Group, class... Arguments>
  __device__ __forceinline__ static Group make(Arguments... arguments) {
    return Group(arguments...);
  }
  template <class Group>
  __device__ __forceinline__ static auto members(const Group& group) {
    return group.members_;
  }
};

}  // namespace cuda_to_hip::detail::groups

// The inline namespace keeps our classes' symbols apart from those of HIP's in another file.
namespace cooperative_groups {
inline namespace cuda_to_hip_groups {

namespace cuda_to_hip_detail = cuda_to_hip::detail::groups;

}  // namespace cuda_to_hip_groups
}  // namespace cooperative_groups
