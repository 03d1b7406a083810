// A product that a checked build stops in the way that the argument names, or that is sound.
#include <mma.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

using namespace nvcuda::wmma;

__global__ void multiply(unsigned offset, unsigned stride, unsigned lanes) {
  __shared__ __align__(32) half twos[512];
  for (unsigned i = threadIdx.x; i < 512; i += 32) twos[i] = 2;
  __syncwarp();
  fragment<matrix_a, 16, 16, 16, half, row_major> a;
  fragment<matrix_b, 16, 16, 16, half, row_major> b;
  fragment<accumulator, 16, 16, 16, float> sums;
  load_matrix_sync(a, twos + offset, stride);
  fill_fragment(b, 3);
  fill_fragment(sums, 1);
  if (threadIdx.x < lanes) mma_sync(sums, a, b, sums);
  if (threadIdx.x == 0) printf("The kernel ran to its end, with %d\n", static_cast<int>(sums.x[0]));
}

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  // A checked build aborts, and CTest counts a signal as a failure.
  std::signal(SIGABRT, [](int) { std::_Exit(EXIT_FAILURE); });
  const auto is = [&](const char* name) { return std::strcmp(argv[1], name) == 0; };
  multiply<<<1, 32>>>(is("address") ? 4 : 0, is("stride") ? 17 : 16, is("lanes") ? 16 : 32);
  return cudaDeviceSynchronize() == cudaSuccess ? EXIT_SUCCESS : EXIT_FAILURE;
}
