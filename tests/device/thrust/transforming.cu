// Thrust's algorithms that copy, transform, search, reduce and scan.
#include <thrust/adjacent_difference.h>
#include <thrust/binary_search.h>
#include <thrust/copy.h>
#include <thrust/count.h>
#include <thrust/equal.h>
#include <thrust/extrema.h>
#include <thrust/fill.h>
#include <thrust/find.h>
#include <thrust/for_each.h>
#include <thrust/gather.h>
#include <thrust/generate.h>
#include <thrust/inner_product.h>
#include <thrust/logical.h>
#include <thrust/mismatch.h>
#include <thrust/reduce.h>
#include <thrust/replace.h>
#include <thrust/reverse.h>
#include <thrust/scan.h>
#include <thrust/scatter.h>
#include <thrust/sequence.h>
#include <thrust/swap.h>
#include <thrust/tabulate.h>
#include <thrust/transform.h>
#include <thrust/transform_reduce.h>
#include <thrust/transform_scan.h>
#include <thrust/uninitialized_copy.h>
#include <thrust/uninitialized_fill.h>

#include "algorithms.h"

namespace {

struct Bump {
  __host__ __device__ void operator()(int& x) { ++x; }
};
struct Seven {
  __host__ __device__ int operator()() { return 7; }
};

}  // namespace

TEST_CASE("Thrust copies and transforms") {
  check_against_host([](auto& data) {
    GIVES(thrust::copy(ALL(a), AT(out)) - AT(out));
    GIVES(thrust::copy_n(AT(a), 77, AT(out)) - AT(out));
    GIVES(thrust::copy_if(ALL(a), AT(out), Odd()) - AT(out));
    GIVES(thrust::uninitialized_copy(ALL(a), AT(out)) - AT(out));
    GIVES(thrust::uninitialized_copy_n(AT(a), 77, AT(out)) - AT(out));
    DOES(thrust::fill(ALL(a), 4), thrust::fill_n(AT(b), 77, 5));
    DOES(thrust::uninitialized_fill(ALL(a), 4), thrust::uninitialized_fill_n(AT(b), 77, 5));
    DOES(thrust::for_each(ALL(a), Bump()), thrust::for_each_n(AT(b), 77, Bump()));
    DOES(thrust::generate(ALL(a), Seven()), thrust::generate_n(AT(b), 77, Seven()));
    DOES(thrust::sequence(ALL(a), 3, 2), thrust::tabulate(ALL(b), Triple()));
    DOES(thrust::gather(ALL(a), AT(b), AT(out)), thrust::gather_if(ALL(a), AT(b), AT(b), AT(more), Odd()));
    DOES(thrust::sequence(ALL(b), 2 * count - 1, -2), thrust::scatter(ALL(a), AT(b), AT(out)),
         thrust::scatter_if(ALL(a), AT(b), AT(a), AT(more), Odd()));
    DOES(thrust::replace(ALL(a), static_cast<int>(data.a[9]), -1), thrust::replace_if(ALL(b), Odd(), -1));
    DOES(thrust::replace_copy(ALL(a), AT(out), static_cast<int>(data.a[9]), -1),
         thrust::replace_copy_if(ALL(b), AT(more), ConstOdd(), -1));
    DOES(thrust::reverse(ALL(a)), thrust::reverse_copy(ALL(b), AT(out)));
    GIVES(thrust::swap_ranges(ALL(a), AT(b)) - AT(b));
    DOES(thrust::transform(ALL(a), AT(out), Triple()), thrust::transform(ALL(a), AT(b), AT(more), Add()));
    GIVES(thrust::transform_if(ALL(a), AT(out), Triple(), Odd()) - AT(out));
    GIVES(thrust::adjacent_difference(ALL(a), AT(out), Add()) - AT(out));
  });
}

TEST_CASE("Thrust searches") {
  check_against_host([](auto& data) {
    const int value = data.rising[1234];
    GIVES(thrust::find(ALL(rising), value) - AT(rising));
    GIVES(thrust::find_if(ALL(a), Odd()) - thrust::find_if_not(ALL(a), Odd()));
    GIVES(thrust::mismatch(ALL(rising), AT(others), SameTen()).first - AT(rising));
    GIVES(thrust::all_of(ALL(a), Odd()) + 2 * thrust::any_of(ALL(a), Odd()) + 4 * thrust::none_of(ALL(a), Odd()));
    GIVES(thrust::equal(ALL(a), AT(a), SameTen()) + 2 * thrust::equal(ALL(a), AT(b), SameTen()));
    GIVES(thrust::equal_range(ALL(rising), value, Less()).second - thrust::lower_bound(ALL(rising), value, Less()));
    DOES(thrust::lower_bound(ALL(rising), ALL(a), AT(out), Less()),
         thrust::upper_bound(ALL(rising), ALL(a), AT(more), Less()));
    DOES(thrust::binary_search(ALL(rising), ALL(a), AT(out), Less()));
  });
}

TEST_CASE("Thrust reduces and scans") {
  check_against_host([](auto& data) {
    GIVES(thrust::reduce(ALL(a), 5, Add()));
    GIVES(thrust::count(ALL(a), static_cast<int>(data.a[9])) + 100 * thrust::count_if(ALL(a), Odd()));
    GIVES(thrust::min_element(ALL(a), Less()) - thrust::max_element(ALL(a), Less()));
    GIVES(*thrust::minmax_element(ALL(a), Less()).second);
    GIVES(thrust::inner_product(ALL(a), AT(b), 1, Add(), Add()));
    GIVES(thrust::transform_reduce(ALL(a), Triple(), 1, Add()));
    GIVES(thrust::reduce_by_key(ALL(rising), AT(a), AT(out), AT(more)).first - AT(out));
    DOES(thrust::inclusive_scan(ALL(a), AT(out), Add()), thrust::exclusive_scan(ALL(a), AT(more), 3, Add()));
    DOES(thrust::inclusive_scan_by_key(ALL(rising), AT(a), AT(out), SameTen(), Add()));
    DOES(thrust::exclusive_scan_by_key(ALL(rising), AT(a), AT(out), 3, SameTen(), Add()));
    DOES(thrust::transform_inclusive_scan(ALL(a), AT(out), Triple(), Add()));
    DOES(thrust::transform_exclusive_scan(ALL(a), AT(out), Triple(), 3, Add()));
  });
}

TEST_CASE("With a program's own equality, reduce_by_key names each run by its last key") {
  const thrust::device_vector<int> keys = std::vector<int>{11, 14, 23, 27, 29, 40}, ones(6, 1);
  thrust::device_vector<int> names(3), counts(3), sums(3);
  CHECK(thrust::reduce_by_key(keys.begin(), keys.end(), ones.begin(), names.begin(), counts.begin(), SameTen()).first ==
        names.end());
  CHECK(thrust::reduce_by_key(keys.begin(), keys.end(), keys.begin(), names.begin(), sums.begin(), SameTen(), Add())
            .second == sums.end());
  CHECK((names == std::vector<int>{14, 29, 40}));
  CHECK((counts == std::vector<int>{2, 3, 1}));
  CHECK((sums == std::vector<int>{25, 79, 40}));
}
