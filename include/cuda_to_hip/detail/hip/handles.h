// Gives HIP's opaque structs CUDA's names.
//
// Programs declare `struct CUstream_st` ahead, to pass streams through files that include no CUDA header. Functions
// that take one link across such files only if the struct really has that name. HIP's API is C and never sees it.
#pragma once

#ifndef HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
#define hipArray cudaArray
#define hipGraphExec CUgraphExec_st
#define hipGraphNode CUgraphNode_st
#define _hipGraphicsResource cudaGraphicsResource
#define hipMipmappedArray cudaMipmappedArray
#define hipUserObject CUuserObject_st
#define ihipMemPoolHandle_t CUmemPoolHandle_st
#define ihipCtx_t CUctx_st
#define ihipEvent_t CUevent_st
#define ihipGraph CUgraph_st
#define ihipModule_t CUmod_st
#define ihipModuleSymbol_t CUfunc_st
#define ihipStream_t CUstream_st
#else
#define cudaArray hipArray
#define CUgraphExec_st hipGraphExec
#define CUgraphNode_st hipGraphNode
#define cudaGraphicsResource _hipGraphicsResource
#define cudaMipmappedArray hipMipmappedArray
#define CUuserObject_st hipUserObject
#define CUmemPoolHandle_st ihipMemPoolHandle_t
#define CUctx_st ihipCtx_t
#define CUevent_st ihipEvent_t
#define CUgraph_st ihipGraph
#define CUmod_st ihipModule_t
#define CUfunc_st ihipModuleSymbol_t
#define CUstream_st ihipStream_t
#endif

#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) && !defined(HIP_API_PER_THREAD_DEFAULT_STREAM)
#ifdef HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
#error "CudaToHip: CUDA_API_PER_THREAD_DEFAULT_STREAM must be defined, and our header included, before HIP's"
#endif
#define HIP_API_PER_THREAD_DEFAULT_STREAM 1
#endif
