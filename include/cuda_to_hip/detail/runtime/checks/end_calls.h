// Undoes begin_calls.h. No include guard.
#ifdef CUDA_TO_HIP_CHECKED
#undef hipDeviceReset
#undef hipStreamDestroy
#undef hipEventDestroy
#undef hipGraphAddHostNode
#undef hipGraphHostNodeSetParams
#undef hipGraphExecHostNodeSetParams
#undef hipGraphHostNodeGetParams
#pragma pop_macro("hipLaunchHostFunc")
#pragma pop_macro("hipStreamAddCallback")
#endif

#ifdef CUDA_TO_HIP_DETAIL_FRESH_BYTE
#undef hipMalloc
#undef hipMallocPitch
#undef hipMemAllocPitch
#undef hipMalloc3D
#undef hipMallocManaged
#undef hipHostMalloc
#undef hipMallocAsync
#undef hipMallocFromPoolAsync
#endif
