// cuda/iterator, which CUDA has from 13.1.
#include <thrust/copy.h>
#include <thrust/reduce.h>
#include <cuda/iterator>

#include "algorithms.h"

TEST_CASE("libcu++'s iterators serve Thrust's algorithms") {
  const auto offsets = cuda::make_strided_iterator(cuda::make_counting_iterator(1), 2);
  CHECK((offsets[3] == 7 && *(offsets + 5 - 1) == 9 && (offsets + 4) - offsets == 4));
  CHECK(thrust::reduce(offsets, offsets + 10) == 100);
  CHECK(thrust::reduce(cuda::constant_iterator(3), cuda::constant_iterator(3) + 4) == 12);

  const thrust::device_vector<int> values = std::vector<int>{0, 10, 20, 30, 40, 50};
  thrust::device_vector<int> out(3);
  const auto odd_places = cuda::make_permutation_iterator(values.begin(), offsets);
  thrust::copy_n(cuda::make_transform_iterator(odd_places, Triple()), 3,
                 cuda::make_transform_output_iterator(out.begin(), Triple()));
  CHECK((out == std::vector<int>{90, 270, 450}));
  CHECK(thrust::copy_if(values.begin(), values.end(), cuda::discard_iterator(), Odd()) ==
        cuda::make_discard_iterator());
}
