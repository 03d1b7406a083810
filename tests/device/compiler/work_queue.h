// A warp takes jobs 4, 3, 2 and 1 from out[4], and leaves 496, 992, 1488 and 1984 before it.
#pragma once

// NOLINTNEXTLINE(misc-definitions-in-headers)
extern "C" __global__ void work_queue(int* out) {
  const int lane = threadIdx.x % 32;
  while (true) {
    int job = 0;
    if (lane == 0) job = atomicSub(out + 4, 1);
    job = __shfl_sync(0xffffffff, job, 0);
    if (job <= 0) break;
    int sum = job * lane;
    for (int distance = 16; distance > 0; distance /= 2) sum += __shfl_down_sync(0xffffffff, sum, distance);
    if (lane == 0) out[job - 1] = sum;
  }
}
