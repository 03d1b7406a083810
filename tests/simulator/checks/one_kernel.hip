// The least program with device code, for testing which binaries the launcher accepts.
#include <hip/hip_runtime.h>

#ifndef ANSWER
#define ANSWER 42
#endif

__global__ void write_answer(int* answer) { *answer = ANSWER; }

int main() {
  int* answer = nullptr;
  if (hipHostMalloc(&answer, sizeof(int)) != hipSuccess) {
    return 1;
  }
  *answer = 1;
  write_answer<<<1, 1>>>(answer);
  return hipDeviceSynchronize() == hipSuccess ? *answer : 1;
}
