// nv/target keeps the statements of the side that is being compiled, and drops the others unread.
#include <nv/target>

#include "support/device_buffer.h"

extern "C" __device__ unsigned __nvvm_get_smem_pointer(void*);

namespace {

[[maybe_unused]] __device__ int only_on_device() { return 2; }
[[maybe_unused]] int only_on_host() { return 1; }

__host__ __device__ int choices() {
  int digits = 0;
  NV_IF_TARGET(NV_IS_DEVICE, (digits = only_on_device();), (digits = only_on_host();))
  NV_IF_TARGET(NV_PROVIDES_SM_70, (const int ten = 10, one = 1; digits += ten * one;))
  NV_IF_ELSE_TARGET(NV_IS_EXACTLY_SM_35, (no such code), (digits += 100;));
  NV_DISPATCH_TARGET(NV_PROVIDES_SM_120, (digits += 9000;), NV_NO_TARGET, (no such code), NV_PROVIDES_SM_60,
                     (digits += 2000;), NV_IS_DEVICE, (digits += 9000;), NV_ANY_TARGET, (digits += 1000;))
  NV_DISPATCH_TARGET(NV_HAS_FEATURE_SM_100a, (no such code))
  return digits;
}

__global__ void choose(int* out) { *out = choices(); }

__global__ void shared_offsets(unsigned* out) {
  __shared__ int tile[8];
  *out = __nvvm_get_smem_pointer(tile + 5) - static_cast<unsigned>(__cvta_generic_to_shared(tile));
}

}  // namespace

TEST_CASE("NV_IF_TARGET and its kin choose by side and by capability") {
  const DeviceBuffer<int> out(1);
  choose<<<1, 1>>>(out.data());
  CHECK(out.read()[0] == 2112);
  CHECK(choices() == 1101);
}

TEST_CASE("A program may declare __nvvm_get_smem_pointer") {
  const DeviceBuffer<unsigned> out(1);
  shared_offsets<<<1, 1>>>(out.data());
  CHECK(out.read()[0] == 20);
}
