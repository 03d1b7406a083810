// Templates without `template` and `this->`, and with a type that is completed later.
#include <cstdio>
struct Late;
struct Holder { Late* items; };
template <class T> struct Base {
  template <int N> __device__ int times(int x) const { return N * x; }
  __device__ virtual int which(T) const { return 1; }
};
template <class T> struct Middle : Base<T> {
  __device__ int all(T t, Holder h, Late& r) const { return this->times<2>(50) + which(t) + h.items[1].n + r.n; }
};
struct Last : Middle<int> { __device__ int which(int) const override { return 20; } };
struct Late { int n; };
__global__ void use() {
  Late items[2] = {{3}, {4}};
  printf("%d\n", Last().all(0, {items}, items[0]));
}
int main() {
  use<<<1, 1>>>();
  cudaDeviceSynchronize();
}
