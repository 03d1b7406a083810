// Closes begin_hip_vectors.h. No include guard.
#ifdef CUDA_TO_HIP_DETAIL_OWN_VECTOR_TYPES
#undef char4
#undef uchar4
#undef short2
#undef ushort2
#undef int2
#undef int4
#undef float2
#undef float4
#undef threadIdx
#undef blockIdx
#undef blockDim
#undef gridDim
#endif
