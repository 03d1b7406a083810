// In CUDA, Thrust's tuple is libcu++'s, so programs zip either. Included by thrust/iterator/zip_iterator.h.
#include "../libcudacxx/choice.h"

#if !defined(CUDA_TO_HIP_DETAIL_THRUST_ZIP) && !CUDA_TO_HIP_LIBHIPCXX
#define CUDA_TO_HIP_DETAIL_THRUST_ZIP

#include <thrust/tuple.h>
#include <cuda/std/tuple>

THRUST_NAMESPACE_BEGIN

// rocThrust's header includes itself, so this may come before its own declarations.
template <class Iterators>
class zip_iterator;

template <class... Iterators>
THRUST_HOST_DEVICE zip_iterator<tuple<Iterators...>> make_zip_iterator(::cuda::std::tuple<Iterators...> iterators) {
  return ::cuda::std::make_from_tuple<tuple<Iterators...>>(iterators);
}

THRUST_NAMESPACE_END

#endif
