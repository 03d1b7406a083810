// Adds up the hexadecimal digits of a word, one digit to a lane.
#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>

#include "ptx_helpers.cuh"

__device__ unsigned digit_sum;

__global__ void add_digits(unsigned word) {
  if (LANE < 8) atomicAdd(&digit_sum, bit_field(word, 4 * LANE, 4));
}

int main() {
  unsigned sum = 0;
  add_digits<<<1, 32>>>(0x12345678);
  if (cudaMemcpyFromSymbol(&sum, digit_sum, sizeof sum) != cudaSuccess) return EXIT_FAILURE;
  std::printf("the digits of 0x12345678 add up to %u\n", sum);
  return sum == 36 ? EXIT_SUCCESS : EXIT_FAILURE;
}
