// Each of CUB's device-wide algorithms, against the standard library.
#include <cub/cub.cuh>

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>

#include "per_thread.h"

// A program's own arithmetic on vectors must not reach the algorithms' counters.
__host__ __device__ inline uint2 operator+(uint2 a, uint2 b) { return make_uint2(a.x ^ b.y, a.y ^ b.x); }

#define RUN(algorithm, ...) \
  with_storage([&](void* storage, size_t& bytes) { return cub::algorithm(storage, bytes, __VA_ARGS__); })

namespace {

using Ints = std::vector<int>;
constexpr int count = 5000;

struct Below {
  int limit;
  __host__ __device__ bool operator()(int x) const { return x < limit; }
};
struct Less {
  __host__ __device__ bool operator()(int a, int b) const { return a < b; }
};
struct Add {
  __host__ __device__ int operator()(int a, int b) const { return a + b; }
};
struct Negate {
  __host__ __device__ int operator()(int x) const { return -x; }
};

template <class Make>
Ints each(int size, Make make) {
  Ints values(size);
  for (int i = 0; i < size; ++i) values[i] = make(i);
  return values;
}

Ints head(const DeviceBuffer<int>& buffer, size_t size) {
  Ints values = buffer.read();
  values.resize(size);
  return values;
}

struct Data {
  const Ints a = each(count, [](int i) { return static_cast<int>(noise(i) % 1000); });
  const Ints runs = each(count, [](int i) { return i / 7 + i / 100; });
  const Ints places = each(count, [](int i) { return i; });
  // Enough segments, and of enough sizes, for the sorts to divide them into small, medium and large.
  const Ints bounds = each(3001, [](int i) {
    return i < 2997 ? i : i == 2997 ? 3000 : i == 2998 ? 3020 : i == 2999 ? 3200 : count;
  });
  const DeviceBuffer<int> a_{a}, runs_{runs}, places_{places}, bounds_{bounds};
  const DeviceBuffer<int> out_{size_t{2} * count}, more_{size_t{2} * count}, number_{2};
  int *in = a_.data(), *keys = runs_.data(), *indices = places_.data(), *starts = bounds_.data();
  int *out = out_.data(), *more = more_.data(), *number = number_.data();

  // The places of `a`, in stable order within each segment.
  template <class Compare>
  Ints order(const Ints& segments, Compare compare) const {
    Ints result = places;
    for (size_t i = 1; i < segments.size(); ++i) {
      std::stable_sort(result.begin() + segments[i - 1], result.begin() + segments[i],
                       [&](int x, int y) { return compare(a[x], a[y]); });
    }
    return result;
  }
  Ints at(const Ints& chosen) const {
    return each(static_cast<int>(chosen.size()), [&](int i) { return a[chosen[i]]; });
  }
  template <class Keep>
  Ints where(Keep keep) const {
    Ints chosen;
    std::copy_if(places.begin(), places.end(), std::back_inserter(chosen), keep);
    return chosen;
  }
  Ints run_starts() const {
    return where([&](int i) { return i == 0 || runs[i] != runs[i - 1]; });
  }
  bool wrote(const Ints& expected) const { return head(out_, expected.size()) == expected; }
  bool also_wrote(const Ints& expected) const { return head(more_, expected.size()) == expected; }
  bool selected(const Ints& expected) const {
    return wrote(expected) && number_.read()[0] == static_cast<int>(expected.size());
  }
};

}  // namespace

TEST_CASE_METHOD(Data, "DeviceRadixSort, DeviceMergeSort and DeviceMerge") {
  const Ints up = order({0, count}, std::less<>()), down = order({0, count}, std::greater<>());
  RUN(DeviceRadixSort::SortKeys, in, out, count);
  CHECK(wrote(at(up)));
  RUN(DeviceRadixSort::SortPairsDescending, in, out, indices, more, count);
  CHECK(also_wrote(down));
  RUN(DeviceMergeSort::SortKeysCopy, in, out, count, Less());
  CHECK(wrote(at(up)));
  RUN(DeviceMergeSort::StableSortPairs, in, indices, count, Less());
  CHECK(places_.read() == up);
#if !CUDA_TO_HIP_AMD || CUDA_TO_HIP_ROCM >= 700
  Ints merged = at(up);
  merged.insert(merged.end(), runs.begin(), runs.end());
  std::sort(merged.begin(), merged.end());
  RUN(DeviceMerge::MergeKeys, in, count, keys, count, out, Less());
  CHECK(wrote(merged));
#endif
}

TEST_CASE_METHOD(Data, "DeviceSegmentedRadixSort, DeviceSegmentedSort and DeviceSegmentedReduce") {
  RUN(DeviceSegmentedRadixSort::SortKeys, in, out, count, 3000, starts, starts + 1);
  CHECK(wrote(at(order(bounds, std::less<>()))));
  RUN(DeviceSegmentedSort::StableSortPairsDescending, in, out, indices, more, count, 3000, starts, starts + 1);
  CHECK(also_wrote(order(bounds, std::greater<>())));
  RUN(DeviceSegmentedReduce::Sum, in, out, 3000, starts, starts + 1);
  CHECK(wrote(each(3000, [&](int i) { return std::accumulate(a.begin() + bounds[i], a.begin() + bounds[i + 1], 0); })));
}

TEST_CASE_METHOD(Data, "DeviceSelect and DevicePartition") {
  const Ints low = at(where([&](int i) { return a[i] < 300; })), high = at(where([&](int i) { return a[i] >= 600; }));
  RUN(DeviceSelect::If, in, out, number, count, Below{300});
  CHECK(selected(low));
  RUN(DeviceSelect::Flagged, in, keys, out, number, count);
  CHECK(selected(at(where([&](int i) { return runs[i] != 0; }))));
  RUN(DeviceSelect::UniqueByKey, keys, indices, more, out, number, count);
  CHECK(selected(run_starts()));
  RUN(DevicePartition::If, in, out, number, count, Below{300});
  CHECK(selected(low));
  RUN(DevicePartition::If, in, out, out + count, more, number, count, Below{300}, Below{600});
  CHECK((selected(low) && also_wrote(high)));
  CHECK(number_.read()[1] == static_cast<int>(count - low.size() - high.size()));
}

TEST_CASE_METHOD(Data, "DeviceReduce, DeviceScan and DeviceRunLengthEncode") {
  Ints sums(count), firsts = run_starts();
  const int run_count = static_cast<int>(firsts.size());
  firsts.push_back(count);
  std::partial_sum(a.begin(), a.end(), sums.begin());
  RUN(DeviceReduce::Sum, in, out, count);
  CHECK(wrote({sums.back()}));
  RUN(DeviceReduce::Min, in, out, count);
  CHECK(wrote({*std::min_element(a.begin(), a.end())}));
  RUN(DeviceReduce::ReduceByKey, keys, more, in, out, number, Add(), count);
  CHECK(selected(each(run_count, [&](int i) { return sums[firsts[i + 1] - 1] - sums[firsts[i]] + a[firsts[i]]; })));
  RUN(DeviceScan::InclusiveSum, in, out, count);
  CHECK(wrote(sums));
  RUN(DeviceScan::ExclusiveScan, in, out, Add(), 5, count);
  CHECK(wrote(each(count, [&](int i) { return 5 + sums[i] - a[i]; })));
  RUN(DeviceScan::InclusiveSumByKey, keys, in, out, count);
  CHECK(wrote(each(count, [&](int i) {
    const int first = *(std::upper_bound(firsts.begin(), firsts.end(), i) - 1);
    return sums[i] - sums[first] + a[first];
  })));
  RUN(DeviceRunLengthEncode::Encode, keys, more, out, number, count);
  CHECK(selected(each(run_count, [&](int i) { return firsts[i + 1] - firsts[i]; })));
  RUN(DeviceRunLengthEncode::NonTrivialRuns, keys, out, more, number, count);
  CHECK(selected(
      where([&](int i) { return (i == 0 || runs[i] != runs[i - 1]) && i + 1 < count && runs[i + 1] == runs[i]; })));
}

TEST_CASE_METHOD(Data, "DeviceAdjacentDifference, DeviceHistogram, DeviceCopy and DeviceMemcpy") {
  RUN(DeviceAdjacentDifference::SubtractLeftCopy, in, out, count, Add());
  CHECK(wrote(each(count, [&](int i) { return a[i] + (i > 0 ? a[i - 1] : 0); })));
  RUN(DeviceHistogram::HistogramEven, in, out, 11, 0, 1000, count);
  CHECK(wrote(
      each(10, [&](int bin) { return static_cast<int>(where([&](int i) { return a[i] / 100 == bin; }).size()); })));

  const DeviceBuffer<int*> from(std::vector<int*>{in, in + 3}), to(std::vector<int*>{out, out + 3, more, more + 3});
  const DeviceBuffer<unsigned> sizes(std::vector<unsigned>{3, count - 3, 12, 4 * (count - 3)});
  RUN(DeviceCopy::Batched, from.data(), to.data(), sizes.data(), 2);
  RUN(DeviceMemcpy::Batched, from.data(), to.data() + 2, sizes.data() + 2, 2);
  CHECK((wrote(a) && also_wrote(a)));
}

#if !CUDA_TO_HIP_AMD || CUDA_TO_HIP_ROCM >= 700
namespace {
struct Mark {
  int* out;
  __device__ void operator()(int i) const { out[i] = i; }
};
}  // namespace

TEST_CASE_METHOD(Data, "DeviceFor and DeviceTransform") {
  REQUIRE_SUCCESS(cub::DeviceFor::Bulk(count, Mark{out}));
  REQUIRE_SUCCESS(cub::DeviceFor::ForEachN(indices, count, Mark{more}));
  CHECK((wrote(places) && also_wrote(places)));
  REQUIRE_SUCCESS(cub::DeviceTransform::Transform(in, out, count, Negate()));
  CHECK(wrote(each(count, [&](int i) { return -a[i]; })));
}
#endif

#if CUDA_TO_HIP_AMD
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
TEST_CASE("DeviceSpmv, which CUDA 13 dropped") {
  const DeviceBuffer<float> values(std::vector<float>{1, 2, 3}), x(std::vector<float>{10, 100}), y(2);
  const DeviceBuffer<int> rows(Ints{0, 2, 3}), columns(Ints{0, 1, 1});
  RUN(DeviceSpmv::CsrMV, values.data(), rows.data(), columns.data(), x.data(), y.data(), 2, 2, 3);
  CHECK(y.read() == std::vector<float>{210, 300});
}
#endif
