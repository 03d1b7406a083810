// What a shuffle means: the lane that each lane reads.
#pragma once

namespace cuda_to_hip::detail {

enum class shuffle_kind { index, up, down, butterfly };

// `inner` is the width less one: the bits of a lane's number that count within its segment. A lane whose source lies
// outside its segment reads itself, except that a butterfly may reach into an earlier segment.
constexpr unsigned source_lane(shuffle_kind kind, unsigned lane, unsigned offset, unsigned inner) {
  const unsigned first = lane & ~inner;
  const unsigned last = lane | inner;
  switch (kind) {
    case shuffle_kind::up:
      return lane >= first + offset ? lane - offset : lane;
    case shuffle_kind::down:
      return lane + offset <= last ? lane + offset : lane;
    case shuffle_kind::butterfly:
      return (lane ^ offset) <= last ? lane ^ offset : lane;
    default:
      return first | (offset & inner);
  }
}

}  // namespace cuda_to_hip::detail
