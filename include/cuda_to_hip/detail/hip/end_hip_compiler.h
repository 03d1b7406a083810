// Closes begin_hip_compiler.h. No include guard.
#pragma pop_macro("__CUDACC__")
#pragma pop_macro("__CUDA_ARCH__")
