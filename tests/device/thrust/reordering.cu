// Thrust's algorithms that select, sort and merge.
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/random.h>
#include <thrust/remove.h>
#include <thrust/set_operations.h>
#include <thrust/shuffle.h>
#include <thrust/sort.h>
#include <thrust/unique.h>

#include "algorithms.h"

// What an algorithm leaves beyond its result is open.
#define KEEPS(name, ...) DOES(data.name.erase(__VA_ARGS__, data.name.end()))

TEST_CASE("Thrust selects and partitions") {
  check_against_host([](auto& data) {
    const int value = data.a[9];
    KEEPS(a, thrust::remove(ALL(a), value));
    KEEPS(a, thrust::remove_if(ALL(a), Odd()));
    GIVES(thrust::remove_copy(ALL(a), AT(out), value) - AT(out));
    GIVES(thrust::remove_copy_if(ALL(a), AT(out), Odd()) - AT(out));
    data.a = data.rising;
    KEEPS(a, thrust::unique(ALL(a), SameTen()));
    data.a = data.rising;
    const auto ends = thrust::unique_by_key(ALL(a), AT(b), SameTen());
    DOES(data.a.erase(ends.first, data.a.end()), data.b.erase(ends.second, data.b.end()));
    GIVES(thrust::unique_copy(ALL(rising), AT(out), SameTen()) - AT(out));
    GIVES(thrust::unique_by_key_copy(ALL(rising), AT(a), AT(out), AT(more), SameTen()).first - AT(out));
    GIVES(thrust::unique_count(ALL(rising), SameTen()));
    GIVES(thrust::stable_partition(ALL(a), Odd()) - AT(a));
    GIVES(thrust::stable_partition_copy(ALL(a), AT(out), AT(more), Odd()).first - AT(out));
    GIVES(thrust::partition_copy(ALL(a), AT(out), AT(more), Odd()).first - AT(out));
    const auto middle = thrust::partition(ALL(a), Odd());
    CHECK((thrust::is_partitioned(ALL(a), Odd()) && thrust::partition_point(ALL(a), Odd()) == middle));
    thrust::sort(ALL(a));
    GIVES(middle - AT(a));
  });
}

TEST_CASE("Thrust sorts and shuffles") {
  check_against_host([](auto& data) {
    DOES(thrust::sort(ALL(a), Less()), thrust::stable_sort(ALL(b)));
    DOES(thrust::stable_sort_by_key(ALL(a), AT(b), Less()));
    DOES(data.b = data.a, thrust::sort_by_key(ALL(a), AT(b)));
    GIVES(thrust::is_sorted(ALL(rising), Less()) + 2 * (thrust::is_sorted_until(ALL(a), Less()) - AT(a)));
    thrust::default_random_engine engine(1);
    DOES(thrust::shuffle(ALL(a), engine), thrust::shuffle_copy(ALL(b), AT(out), engine));
  });
}

TEST_CASE("Thrust merges sequences and sets") {
  check_against_host([](auto& data) {
    GIVES(thrust::merge(ALL(rising), ALL(others), AT(out), Less()) - AT(out));
    GIVES(thrust::set_difference(ALL(rising), ALL(others), AT(out), Less()) - AT(out));
    GIVES(thrust::set_intersection(ALL(rising), ALL(others), AT(out), Less()) - AT(out));
    GIVES(thrust::set_symmetric_difference(ALL(rising), ALL(others), AT(out), Less()) - AT(out));
    GIVES(thrust::set_union(ALL(rising), ALL(others), AT(out), Less()) - AT(out));
#define BY_KEY(name, ...) \
  GIVES(thrust::name(ALL(rising), ALL(others), __VA_ARGS__, AT(out), AT(more), Less()).first - AT(out))
    BY_KEY(merge_by_key, AT(a), AT(b));
    BY_KEY(set_difference_by_key, AT(a), AT(b));
    BY_KEY(set_intersection_by_key, AT(a));
    BY_KEY(set_symmetric_difference_by_key, AT(a), AT(b));
    BY_KEY(set_union_by_key, AT(a), AT(b));
  });
}
