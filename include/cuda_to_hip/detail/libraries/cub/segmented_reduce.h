// hipCUB starts a segment's minimum and maximum from std::numeric_limits, which is zero for the 16-bit floating-point
// types. Included once, by cub/device/device_segmented_reduce.cuh.
#include <hipcub/device/device_segmented_reduce.hpp>

namespace cub {

struct DeviceSegmentedReduce : hipcub::DeviceSegmentedReduce {
  template <class Input, class Output, class Begins, class Ends>
  static cudaError_t Min(void* storage, size_t& bytes, Input input, Output output, int segments, Begins begins,
                         Ends ends, cudaStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    using T = typename std::iterator_traits<Input>::value_type;
    return Reduce(storage, bytes, input, output, segments, begins, ends, hipcub::Min(),
                  hipcub::detail::get_max_value<T>(), stream);
  }

  template <class Input, class Output, class Begins, class Ends>
  static cudaError_t Max(void* storage, size_t& bytes, Input input, Output output, int segments, Begins begins,
                         Ends ends, cudaStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    using T = typename std::iterator_traits<Input>::value_type;
    return Reduce(storage, bytes, input, output, segments, begins, ends, hipcub::Max(),
                  hipcub::detail::get_lowest_value<T>(), stream);
  }
};

}  // namespace cub
