// rocRAND's generators subscript vectors, which CUDA's plain structs do not allow. No include guard.
#if defined(CUDA_TO_HIP_DETAIL_OWN_VECTOR_TYPES) && defined(ROCRAND_HIPVEC_ACCESS)
#undef ROCRAND_HIPVEC_ACCESS
#define ROCRAND_HIPVEC_ACCESS(vector) (&(vector).x)
#endif
