// From here to end_hip_compiler.h the compiler is not taken for nvcc. No include guard; pairs may nest.
#pragma push_macro("__CUDACC__")
#undef __CUDACC__
#pragma push_macro("__CUDA_ARCH__")
#undef __CUDA_ARCH__
