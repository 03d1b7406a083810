// What CUB's names reach in hipCUB: sorts, the classes for neighbours, and the device-wide algorithms.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cub/cub.cuh>

#include <algorithm>
#include <numeric>

#include "every_cub_name.h"
#include "per_thread.h"

namespace {

using Results = std::vector<long long>;

__host__ __device__ int key_of(int index) { return static_cast<int>(noise(index) % 200) - 100; }

// The indices from `first` on, in the stable order of their keys.
std::vector<int> order_of(int first, int count, int (*key)(int) = [](int index) { return key_of(index); }) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), first);
  std::stable_sort(order.begin(), order.end(), [=](int a, int b) { return key(a) < key(b); });
  return order;
}

template <class Key, int Threads>
struct RadixSorts {
  __device__ static void run(int thread, long long* out) {
    using Sort = cub::BlockRadixSort<Key, Threads, 2, int>;
    __shared__ typename Sort::TempStorage storage;
    int indices[2] = {2 * thread, 2 * thread + 1};
    Key keys[2] = {Key(static_cast<float>(key_of(indices[0]))), Key(static_cast<float>(key_of(indices[1])))};
    Sort(storage).Sort(keys, indices);
    out[0] = indices[1];
    // A block of 64 is one wavefront on wave64, for which the compiler drops this barrier.
    __syncthreads();
    Sort(storage).SortDescendingBlockedToStriped(keys, indices);
    out[1] = static_cast<int>(static_cast<float>(keys[0]));
  }
  static Results expected(int thread) {
    static const auto order = order_of(0, 2 * Threads);
    return {order[2 * thread + 1], key_of(order[2 * Threads - 1 - thread])};
  }
};

struct WarpsAndNeighbours {
  __device__ static void run(int thread, long long* out) {
    __shared__ cub::WarpMergeSort<int, 2>::TempStorage sort[2];
    int keys[2] = {key_of(2 * thread), key_of(2 * thread + 1)};
    cub::WarpMergeSort<int, 2>(sort[thread / 32]).Sort(keys, cuda::std::less<int>());
    out[0] = keys[1];

    using Rank = cub::BlockRadixRankMatch<64, 3, false>;
    __shared__ Rank::TempStorage rank;
    const int striped = thread / 32 * 32 + thread;
    unsigned digits[2] = {noise(striped), noise(striped + 32)};
    int ranks[2];
    Rank(rank).RankKeys(digits, ranks, cub::BFEDigitExtractor<unsigned>(0, 3));
    out[1] = ranks[1];

    int runs[2] = {2 * thread / 5, (2 * thread + 1) / 5}, heads[2];
    cub::BlockDiscontinuity<int, 64>().FlagHeads(heads, runs, cuda::std::not_equal_to<>());
    out[2] = heads[0];
    int neighbour = -1;
    cub::BlockShuffle<int, 64>().Offset(thread, neighbour, 33);
    out[3] = neighbour;

    const auto best =
        cub::BlockReduce<cub::KeyValuePair<int, float>, 64>().Reduce({thread, 1.0f * key_of(thread)}, cub::ArgMin());
    out[4] = best.key;
    cub::ThreadStore<cub::STORE_CG>(out + 5, 77ll + thread);
    out[6] = cub::ThreadLoad<cub::LOAD_CG>(out + 5);
  }
  static Results expected(int thread) {
    const auto by_digit = order_of(0, 128, [](int index) { return static_cast<int>(noise(index) % 8); });
    const auto rank = std::find(by_digit.begin(), by_digit.end(), thread / 32 * 32 + thread + 32) - by_digit.begin();
    return {key_of(order_of(thread / 32 * 64, 64)[thread % 32 * 2 + 1]),
            rank,
            2 * thread % 5 == 0,
            thread < 31 ? thread + 33 : -1,
            thread == 0 ? order_of(0, 64)[0] : kAny,
            77 + thread,
            77 + thread};
  }
};

}  // namespace

TEST_CASE("Blocks sort half and bfloat16 keys") {
  check_threads<RadixSorts<__half, 64>>(64);
  check_threads<RadixSorts<__nv_bfloat16, 96>>(96);
}

TEST_CASE("Warp sorts and ranks mean 32 lanes") { check_threads<WarpsAndNeighbours>(64); }

TEST_CASE("The maximum of negative 16-bit numbers is negative") {
  const DeviceBuffer<__nv_bfloat16> values({-5.0f, -3.0f, -9.0f, -4.0f});
  const DeviceBuffer<__nv_bfloat16> out(2);
  with_storage([&](void* storage, size_t& bytes) {
    return cub::DeviceReduce::Max(storage, bytes, values.data(), out.data(), 4);
  });
  CHECK(static_cast<float>(out.read()[0]) == -3);
  const DeviceBuffer<int> bounds(std::vector<int>{0, 2, 4});
  with_storage([&](void* storage, size_t& bytes) {
    return cub::DeviceSegmentedReduce::Max(storage, bytes, values.data(), out.data(), 2, bounds.data(),
                                           bounds.data() + 1);
  });
  CHECK(static_cast<float>(out.read()[1]) == -4);
}

TEST_CASE("Device queries give CUDA's numbers") {
  cudaDeviceProp properties;
  REQUIRE_SUCCESS(cudaGetDeviceProperties(&properties, cub::CurrentDevice()));
  int version = 0;
  CubDebugExit(cub::SmVersion(version));
  CHECK(version == properties.major * 100 + properties.minor * 10);
  cub::CachingDeviceAllocator allocator;
  void* memory = nullptr;
  REQUIRE_SUCCESS(allocator.DeviceAllocate(&memory, 100));
  REQUIRE_SUCCESS(allocator.DeviceFree(memory));
}

#if CUDA_TO_HIP_AMD
namespace {
struct Square {
  __host__ __device__ int operator()(int value) const { return value * value; }
};
}  // namespace

TEST_CASE("The operators and iterators that CUDA 13 dropped work") {
  const cub::TransformInputIterator<int, Square, cub::CountingInputIterator<int>> squares(
      cub::CountingInputIterator<int>(1), Square());
  const DeviceBuffer<int> out(1);
  with_storage([&](void* storage, size_t& bytes) {
    return cub::DeviceReduce::Reduce(storage, bytes, squares, out.data(), 100, cub::Sum(), 0);
  });
  CHECK(out.read()[0] == 338350);
}
#endif
