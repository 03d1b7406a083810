// Closes begin_rocm.h. No include guard.
#pragma pop_macro("CUDART_VERSION")

#ifndef __cplusplus
#undef __half
#undef half
#endif
