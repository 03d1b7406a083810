// The processor time that instantiating a graph of kernels takes, for several shapes and sizes.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string_view>
#include <vector>

namespace {

__global__ void nothing() {}

void check(cudaError_t error) {
  if (error == cudaSuccess) return;
  std::fprintf(stderr, "%s\n", cudaGetErrorName(error));
  std::exit(EXIT_FAILURE);
}

// A chain, one root with leaves, or roots with one leaf.
cudaGraph_t build(std::string_view shape, int count) {
  cudaGraph_t graph = nullptr;
  check(cudaGraphCreate(&graph, 0));
  cudaKernelNodeParams kernel{};
  kernel.func = reinterpret_cast<void*>(nothing);
  kernel.gridDim = kernel.blockDim = dim3(1);
  std::vector<cudaGraphNode_t> nodes(count);
  for (int i = 0; i < count; ++i) {
    const int first = shape == "chain" ? std::max(i - 1, 0) : 0;
    const int dependencies = shape != "roots" ? std::min(i, 1) : i == count - 1 ? i : 0;
    check(cudaGraphAddKernelNode(&nodes[i], graph, dependencies ? &nodes[first] : nullptr, dependencies, &kernel));
  }
  return graph;
}

// The least of three.
double milliseconds_to_instantiate(cudaGraph_t graph) {
  double least = 1e9;
  for (int i = 0; i < 3; ++i) {
    cudaGraphExec_t executable = nullptr;
    const std::clock_t start = std::clock();
    check(cudaGraphInstantiateWithFlags(&executable, graph, 0));
    least = std::min(least, 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    check(cudaGraphExecDestroy(executable));
  }
  return least;
}

}  // namespace

int main() {
  std::puts("shape     nodes        ms  us per node");
  for (const char* shape : {"chain", "leaves", "roots"}) {
    for (const int count : {2000, 20000}) {
      cudaGraph_t graph = build(shape, count);
      const double time = milliseconds_to_instantiate(graph);
      std::printf("%-7s %7d %9.1f %12.1f\n", shape, count, time, 1e3 * time / count);
      std::fflush(stdout);
      check(cudaGraphDestroy(graph));
    }
  }
}
