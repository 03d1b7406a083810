// Moves aside the names that CUDA and HIP both declare, with different meanings. No include guard.
//
// Normally our header is included before HIP's: HIP's declarations are then read under these names, and the user's
// code meets no macro. If HIP's came first the real names are taken, so ours are declared under these and the macros
// stay.
#define warpSize cuda_to_hip_moved_warpSize
#define __shfl cuda_to_hip_moved_shfl
#define __shfl_up cuda_to_hip_moved_shfl_up
#define __shfl_down cuda_to_hip_moved_shfl_down
#define __shfl_xor cuda_to_hip_moved_shfl_xor
#define __shfl_sync cuda_to_hip_moved_shfl_sync
#define __shfl_up_sync cuda_to_hip_moved_shfl_up_sync
#define __shfl_down_sync cuda_to_hip_moved_shfl_down_sync
#define __shfl_xor_sync cuda_to_hip_moved_shfl_xor_sync
#define __ballot_sync cuda_to_hip_moved_ballot_sync
#define __all_sync cuda_to_hip_moved_all_sync
#define __any_sync cuda_to_hip_moved_any_sync
#define __activemask cuda_to_hip_moved_activemask
#define __syncwarp cuda_to_hip_moved_syncwarp
#define __match_any_sync cuda_to_hip_moved_match_any_sync
#define __match_all_sync cuda_to_hip_moved_match_all_sync
#define __reduce_add_sync cuda_to_hip_moved_reduce_add_sync
#define __reduce_min_sync cuda_to_hip_moved_reduce_min_sync
#define __reduce_max_sync cuda_to_hip_moved_reduce_max_sync
#define __reduce_and_sync cuda_to_hip_moved_reduce_and_sync
#define __reduce_or_sync cuda_to_hip_moved_reduce_or_sync
#define __reduce_xor_sync cuda_to_hip_moved_reduce_xor_sync
