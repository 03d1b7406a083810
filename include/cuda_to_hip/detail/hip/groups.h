// Checks that HIP's cooperative groups are where device/groups/namespace.h expects them. No include guard.
#include "../base/hook.h"

#if defined(__HIP__) && defined(CUDA_TO_HIP_DETAIL_HIP_GROUPS_MOVED)
CUDA_TO_HIP_DETAIL_HOOK(groups, sizeof(hip_cooperative_groups::coalesced_group) != 0);
#elif defined(__HIP__) && !defined(cooperative_groups)
CUDA_TO_HIP_DETAIL_HOOK(groups, sizeof(cooperative_groups::coalesced_group) != 0);
#endif
