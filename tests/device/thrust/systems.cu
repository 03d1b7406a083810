// Thrust's CUDA system, by CUDA's names.
#include <thrust/device_vector.h>

// Programs name the policy without including its header.
static_assert(std::is_convertible_v<decltype(thrust::cuda::par), thrust::system::cuda::tag>);

#include <cuda/std/functional>
#include <cuda/std/tuple>

#include "every_thrust_name.h"
#include "support/device_buffer.h"

namespace {

struct Length {
  __host__ __device__ float operator()(const float3& v) const { return v.x + v.y + v.z; }
};

struct AddFirstToSecond {
  template <class Tuple>
  __device__ void operator()(Tuple both) const {
    const cuda::std::tuple<int, int> values = both;
    cuda::std::get<1>(both) = thrust::get<0>(both) + cuda::std::get<1>(values);
  }
};

struct CountingAllocator {
  using value_type = char;
  char* allocate(std::ptrdiff_t bytes) {
    ++calls;
    return thrust::cuda::malloc<char>(bytes).get();
  }
  void deallocate(char* memory, size_t) { thrust::cuda::free(thrust::cuda::pointer<char>(memory)); }
  int calls = 0;
};

__global__ void sort_alone(int* values) { thrust::sort(thrust::seq, values, values + 3); }

}  // namespace

TEST_CASE("CUDA's policies run on a stream") {
  cudaStream_t stream = nullptr;
  REQUIRE_SUCCESS(cudaStreamCreate(&stream));
  const DeviceBuffer<int> values(3);
  const auto both = thrust::make_zip_iterator(cuda::std::make_tuple(thrust::counting_iterator<int>(5), values.data()));
  thrust::sequence(thrust::cuda::par.on(stream), values.data(), values.data() + 3, 30, -10);
  thrust::for_each(thrust::cuda::par_nosync.on(stream), both, both + 3, AddFirstToSecond());
  sort_alone<<<1, 1, 0, stream>>>(values.data());
  REQUIRE_SUCCESS(cudaStreamSynchronize(stream));
  CHECK(values.read() == std::vector<int>{17, 26, 35});
  REQUIRE_SUCCESS(cudaStreamDestroy(stream));
}

TEST_CASE("A policy takes an allocator, and a vector holds float3") {
  const thrust::cuda::vector<float3> vectors(100, make_float3(1, 2, 3));
  CountingAllocator allocator;
  CHECK(thrust::transform_reduce(thrust::cuda::par(allocator), vectors.begin(), vectors.end(), Length(), 0.0f,
                                 cuda::std::plus<float>()) == 600);
  CHECK(allocator.calls > 0);
}

TEST_CASE("libcu++'s identity transforms an iterator") {
  const thrust::device_vector<int> values(2, 7);
  CHECK(*thrust::make_transform_iterator(values.begin(), cuda::std::identity()) == 7);
}

TEST_CASE("Errors have CUDA's category") {
  const thrust::system_error error(cudaErrorInvalidValue, thrust::cuda_category(), "copy");
  CHECK(error.code().value() == cudaErrorInvalidValue);
  CHECK((error.code().category() == thrust::system::cuda_category()));
  CHECK(std::string(error.what()).find("invalid argument") != std::string::npos);
}

TEST_CASE("Pinned allocators give page-locked memory") {
  const auto is_pinned = [](const void* memory) {
    cudaPointerAttributes attributes{};
    return cudaPointerGetAttributes(&attributes, memory) == cudaSuccess && attributes.type == cudaMemoryTypeHost;
  };
  thrust::mr::stateless_resource_allocator<int, thrust::system::cuda::universal_host_pinned_memory_resource> allocator;
  const auto memory = allocator.allocate(4);
  CHECK(is_pinned(memory.get()));
  allocator.deallocate(memory, 4);
#if CUDA_TO_HIP_AMD
  const thrust::host_vector<int, thrust::cuda::experimental::pinned_allocator<int>> older(4, 7);
  CHECK(is_pinned(older.data()));
  CHECK(older[3] == 7);
#endif
}
