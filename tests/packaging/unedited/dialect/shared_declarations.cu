// __shared__ variables with constructors, with __device__, and with both `extern` and a size; and stray pragmas.
#include <cstdio>
struct Sum { float value = 5; };
template <class A, class B> struct Pair { A first; B second; __device__ Pair() : first(-1), second(-1) {} };
__shared__ Sum everywhere[2];
extern __shared__ int outer[8];
template <class T> __device__ int mirrored(T value) {
  __shared__ Pair<T, int> slots[64], extra;
  slots[threadIdx.x].first = value;
  extra.second = 100;
  __syncthreads();
  return [=] { return slots[63 - threadIdx.x].first; }() + [] { return extra.second; }();
}
// The kernel's array of this name, which has its own memory though the launch asks for none.
__device__ int peek() {
  extern __shared__ int sized[64];
  return sized[5] + sizeof sized;
}
__global__ void declare() {
  __device__ __shared__ int count;
  extern __shared__ int sized[64];
  extern __shared__ int scalar;
  sized[threadIdx.x] = threadIdx.x;
  count = 3, scalar = 9, outer[1] = 4, everywhere[1].value = 2;
#pragma unroll
  int value = mirrored<int>(threadIdx.x);
  if (threadIdx.x == 1) printf("%d %d %d %d %d %g\n", value, peek(), count, scalar, outer[1], everywhere[1].value);
#pragma unroll
}
int main() {
  declare<<<1, 64>>>();
  cudaDeviceSynchronize();
}
