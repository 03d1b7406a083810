// Runs each idiom many times over shared memory, so that it, and not the memory, takes the time.
#if defined(HAND_PORT) && defined(__HIP__)
#include "hand_port.h"
#endif

#include "../harness.h"

constexpr int threads = 256;

template <class T, void (&Idiom)(T*)>
__global__ void repeat(float* data) {
  __shared__ T values[threads];
  float& mine = data[blockIdx.x * threads + threadIdx.x];
  const auto first = static_cast<T>(mine);
  for (int round = 0; round < 128; ++round) {
    values[threadIdx.x] = first + static_cast<T>(round % 2);
    asm volatile("" ::: "memory");
    Idiom(values);
    asm volatile("" ::: "memory");
  }
  mine = static_cast<float>(values[threadIdx.x]);
}

struct Idiom {
  const char* name;
  void (*kernel)(float*);
  const Idiom* next = first;
  static inline const Idiom* first = nullptr;

  Idiom(const char* name, void (*kernel)(float*)) noexcept : name(name), kernel(kernel) { first = this; }
};

// NOLINTBEGIN(bugprone-macro-parentheses)
#define KERNEL(name, T)                             \
  __device__ __forceinline__ void name(T* data);    \
  const Idiom idiom_##name(#name, repeat<T, name>); \
  __device__ __forceinline__ void name(T* data)
// NOLINTEND(bugprone-macro-parentheses)
#include "idioms.cu"  // NOLINT(bugprone-suspicious-include)

int main(int count, char** arguments) {
  const Harness harness(count, arguments);
  for (const Idiom* idiom = Idiom::first; idiom != nullptr; idiom = idiom->next) {
    const Array<float> data(size_t{harness.blocks()} * threads, -8, 16);
    harness.run(idiom->name, data, [&] { idiom->kernel<<<harness.blocks(), threads>>>(data.get()); });
  }
}
