// cuda/iterator. Its iterators are Thrust's, so that algorithms know where their data lives.
#pragma once

#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/iterator_adaptor.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/transform_input_output_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/zip_function.h>

THRUST_NAMESPACE_BEGIN
template <class Value>
constant_iterator(Value) -> constant_iterator<Value>;
THRUST_NAMESPACE_END

namespace cuda {

using ::thrust::constant_iterator;
using ::thrust::counting_iterator;
using ::thrust::make_constant_iterator;
using ::thrust::make_counting_iterator;
using ::thrust::make_discard_iterator;
using ::thrust::make_permutation_iterator;
using ::thrust::make_transform_input_output_iterator;
using ::thrust::make_transform_iterator;
using ::thrust::make_transform_output_iterator;
using ::thrust::make_zip_iterator;
using ::thrust::permutation_iterator;
using ::thrust::transform_input_output_iterator;
using ::thrust::transform_iterator;
using ::thrust::transform_output_iterator;
using ::thrust::zip_function;
using ::thrust::zip_iterator;

using discard_iterator = ::thrust::discard_iterator<>;

template <class Iterator, class Stride = ::std::ptrdiff_t>
class strided_iterator : public ::thrust::iterator_adaptor<strided_iterator<Iterator, Stride>, Iterator> {
  using adaptor = ::thrust::iterator_adaptor<strided_iterator, Iterator>;
  using distance = typename adaptor::difference_type;

 public:
  strided_iterator() = default;
  __host__ __device__ explicit strided_iterator(Iterator first, Stride stride = Stride())
      : adaptor(first), stride_(stride) {}

  __host__ __device__ distance stride() const { return static_cast<distance>(stride_); }

 private:
  friend class ::thrust::iterator_core_access;

  __host__ __device__ void advance(distance steps) { this->base_reference() += steps * stride(); }
  __host__ __device__ void increment() { advance(1); }
  __host__ __device__ void decrement() { advance(-1); }
  __host__ __device__ distance distance_to(const strided_iterator& other) const {
    return (other.base() - this->base()) / stride();
  }

  Stride stride_{};
};

template <class Iterator, class Stride>
__host__ __device__ strided_iterator<Iterator, Stride> make_strided_iterator(Iterator first, Stride stride) {
  return strided_iterator<Iterator, Stride>(first, stride);
}

}  // namespace cuda
