// Declarations and definitions that disagree about __host__ and __device__.
#include <cstdio>
struct Counter {
  explicit Counter(int start);
  int& value();
  __device__ int doubled();
  __host__ __device__ int next();
  int count;
};
inline __device__ Counter::Counter(int start) : count(start) {}
inline __device__ int& Counter::value() { return count; }
int Counter::doubled() { __syncthreads(); return 2 * count; }
int Counter::next() { return count + 1; }
template <class T> struct Box { T* same(T* p); };
template <class T> __device__ T* Box<T>::same(T* p) { return p; }
int square(int x);
__host__ __device__ int square(int x) { return x * x; }
__global__ void count(int* out) {
  Counter counter(3);
  counter.value() += 2;
  *Box<int>().same(out) = counter.doubled() + counter.next() + square(10);
}
int main() {
  int *d, h;
  cudaMalloc(&d, sizeof h);
  count<<<1, 1>>>(d);
  cudaMemcpy(&h, d, sizeof h, cudaMemcpyDeviceToHost);
  printf("%d %d\n", h, square(4));
}
