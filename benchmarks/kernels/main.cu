// Whole kernels, built as CUDA source or, with -DHAND_PORT, as a port to plain HIP.
#include "images.cuh"
#include "inference.cuh"
#include "simulation.cuh"
#include "sorting.cuh"

int main(int count, char** arguments) {
  const Harness harness(count, arguments);
  run_inference(harness);
  run_images(harness);
  run_sorting(harness);
  run_simulation(harness);
}
