// What the scenarios share. The runtime and the driver take each other's handles, so one fixture serves both.
#pragma once

#include <cuda_runtime.h>

#include <atomic>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <numeric>
#include <random>
#include <thread>

#include "host/driver_support.h"

// Both APIs report success as zero.
#define CHECK_OK(...) CHECK(static_cast<int>(__VA_ARGS__) == 0)
#define REQUIRE_OK(...) REQUIRE(static_cast<int>(__VA_ARGS__) == 0)

using Words = std::vector<unsigned>;

constexpr int kNoSuchDevice = 99;

inline CUdeviceptr address_of(const void* pointer) { return reinterpret_cast<CUdeviceptr>(pointer); }
inline unsigned* words_at(CUdeviceptr address) { return reinterpret_cast<unsigned*>(address); }

inline Words counting(size_t count, unsigned first = 1) {
  Words values(count);
  std::iota(values.begin(), values.end(), first);
  return values;
}

// Waits for the device, and reads any memory that it can reach.
inline Words fetch(const void* source, size_t count) {
  Words values(count);
  CHECK_OK(cudaDeviceSynchronize());
  CHECK_OK(cudaMemcpy(values.data(), source, 4 * count, cudaMemcpyDefault));
  return values;
}

// The first device with some zeroed words, as `memory` and as `words`, and a stream.
struct Scenario : Driver {
  Scenario() {
    REQUIRE_OK(cudaStreamCreate(&stream));
    REQUIRE_OK(cudaDeviceSynchronize());
  }
  ~Scenario() {
    cudaStreamSynchronize(stream);
    cudaStreamDestroy(stream);
    cudaGetLastError();
  }

  void write(const Words& values) const {
    CHECK_OK(cudaMemcpy(words, values.data(), 4 * values.size(), cudaMemcpyHostToDevice));
  }

  unsigned* words = words_at(memory);
  cudaStream_t stream = nullptr;
};

// The same with an empty graph.
struct GraphScenario : Scenario {
  GraphScenario() { REQUIRE_OK(cudaGraphCreate(&graph, 0)); }
  ~GraphScenario() {
    cudaStreamSynchronize(stream);
    if (executable) cudaGraphExecDestroy(executable);
    if (graph) cudaGraphDestroy(graph);
  }

  void instantiate() {
    if (executable) CHECK_OK(cudaGraphExecDestroy(executable));
    executable = nullptr;
    REQUIRE_OK(cudaGraphInstantiateWithFlags(&executable, graph, 0));
  }

  // Launches the executable graph over zeroed memory, and gives its first words.
  Words run(size_t count) {
    CHECK_OK(cudaMemsetAsync(words, 0, 4 * kWords, stream));
    CHECK_OK(cudaGraphLaunch(executable, stream));
    CHECK_OK(cudaStreamSynchronize(stream));
    return fetch(words, count);
  }

  cudaMemsetParams fill(size_t word, unsigned value) const { return {words + word, 0, value, 4, 1, 1}; }

  // A node that sets one word.
  cudaGraphNode_t add_fill(cudaGraph_t to, size_t word, unsigned value, cudaGraphNode_t after = nullptr) const {
    const cudaMemsetParams parameters = fill(word, value);
    cudaGraphNode_t node = nullptr;
    REQUIRE_OK(cudaGraphAddMemsetNode(&node, to, after ? &after : nullptr, after ? 1 : 0, &parameters));
    return node;
  }

  cudaGraph_t graph = nullptr;
  cudaGraphExec_t executable = nullptr;
};

// A host function that holds its stream back until the gate is opened.
struct Gate {
  static void wait(void* gate) {
    while (!static_cast<Gate*>(gate)->open) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  std::atomic<bool> open{false};
};

// A host function that adds one to an atomic counter.
inline void count_call(void* counter) { ++*static_cast<std::atomic<int>*>(counter); }

struct ScratchFile {
  explicit ScratchFile(const std::string& bytes = "") { std::ofstream(path, std::ios::binary) << bytes; }
  ScratchFile(const ScratchFile&) = delete;
  ~ScratchFile() { std::remove(path.c_str()); }

  std::string text() const {
    std::ifstream file(path);
    return {std::istreambuf_iterator<char>(file), {}};
  }

  std::string path = std::filesystem::temp_directory_path() / ("scenario-" + std::to_string(std::random_device()()));
};
