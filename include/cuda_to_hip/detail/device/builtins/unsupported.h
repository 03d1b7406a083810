// Builtins that AMD GPUs have no counterpart for. A call is an error that names the builtin and says why.
#pragma once

#include "declare.h"

#define CUDA_TO_HIP_DETAIL_REFUSE(why, ...) \
  template <class = void>                   \
  __attribute__((unavailable("CudaToHip: " why))) __device__ __VA_ARGS__;
#define CUDA_TO_HIP_DETAIL_CLUSTER(...)                                                                       \
  CUDA_TO_HIP_DETAIL_REFUSE("AMD GPUs have no thread block clusters; use one block, or a cooperative launch", \
                            __VA_ARGS__)

CUDA_TO_HIP_DETAIL_CLUSTER(dim3 __clusterDim())
CUDA_TO_HIP_DETAIL_CLUSTER(unsigned __clusterDimIsSpecified())
CUDA_TO_HIP_DETAIL_CLUSTER(dim3 __clusterGridDimInClusters())
CUDA_TO_HIP_DETAIL_CLUSTER(dim3 __clusterIdx())
CUDA_TO_HIP_DETAIL_CLUSTER(dim3 __clusterRelativeBlockIdx())
CUDA_TO_HIP_DETAIL_CLUSTER(unsigned __clusterRelativeBlockRank())
CUDA_TO_HIP_DETAIL_CLUSTER(unsigned __clusterSizeInBlocks())
CUDA_TO_HIP_DETAIL_CLUSTER(void __cluster_barrier_arrive())
CUDA_TO_HIP_DETAIL_CLUSTER(void __cluster_barrier_arrive_relaxed())
CUDA_TO_HIP_DETAIL_CLUSTER(void __cluster_barrier_wait())
CUDA_TO_HIP_DETAIL_CLUSTER(uint2 __cluster_map_shared_multicast(const void*, unsigned))
CUDA_TO_HIP_DETAIL_CLUSTER(void* __cluster_map_shared_rank(const void*, unsigned))
CUDA_TO_HIP_DETAIL_CLUSTER(unsigned __cluster_query_shared_rank(const void*))
CUDA_TO_HIP_DETAIL_CLUSTER(unsigned __isClusterShared(const void*))
CUDA_TO_HIP_DETAIL_CLUSTER(void __threadfence_cluster())

CUDA_TO_HIP_DETAIL_REFUSE("constant memory is global memory on AMD; test __isGlobal",
                          unsigned __isConstant(const void*))
CUDA_TO_HIP_DETAIL_REFUSE("kernel arguments have no address space of their own on AMD; pass that fact to the function",
                          unsigned __isGridConstant(const void*))
CUDA_TO_HIP_DETAIL_REFUSE("an AMD barrier waits for the whole block; use __syncthreads, or a cooperative-groups tile",
                          void __barrier_sync_count(unsigned, unsigned))
CUDA_TO_HIP_DETAIL_REFUSE("AMD has no profiler trigger counters; count with atomicAdd", void __prof_trigger(int))

#undef CUDA_TO_HIP_DETAIL_REFUSE
#undef CUDA_TO_HIP_DETAIL_CLUSTER
