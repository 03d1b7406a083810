// One seeded sequence of stream, event, capture and graph calls. The seed alone picks the calls, whatever they return.
#pragma once

#include <cuda_runtime.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <random>
#include <string>
#include <thread>
#include <vector>

namespace capture_sequence {

static __global__ void add(unsigned* total, unsigned amount) { atomicAdd(total, amount); }

// How many nodes a graph has, and how many pairs of them are ordered.
inline std::string shape_of(cudaGraph_t graph) {
  std::array<cudaGraphNode_t, 64> nodes{};
  std::array<cudaGraphNode_t, 256> from{}, to{};
  std::size_t count = nodes.size(), edges = 0;
  cudaGraphGetNodes(graph, nodes.data(), &count);
#if CUDART_VERSION >= 13000
  cudaGraphGetEdges(graph, nullptr, nullptr, nullptr, &edges);
  if (edges) cudaGraphGetEdges(graph, from.data(), to.data(), nullptr, &edges);
#else
  cudaGraphGetEdges(graph, nullptr, nullptr, &edges);
  if (edges) cudaGraphGetEdges(graph, from.data(), to.data(), &edges);
#endif
  const auto place = [&](cudaGraphNode_t node) { return std::find(nodes.begin(), nodes.end(), node) - nodes.begin(); };
  std::array<std::bitset<64>, 64> before{};
  for (std::size_t pass = 0; pass < count; ++pass) {
    for (std::size_t i = 0; i < edges; ++i) (before[place(to[i])] |= before[place(from[i])]).set(place(from[i]));
  }
  std::size_t pairs = 0;
  for (const auto& earlier : before) pairs += earlier.count();
  return std::to_string(count) + "n" + std::to_string(pairs);
}

class Sequence {
 public:
  // Each call, with its result.
  std::string log;
  // The results alone.
  std::string results;

  explicit Sequence(unsigned seed) : random_(seed) {
    cudaMalloc(&memory_, 2 * sizeof *memory_);
    cudaMemset(memory_, 0, 2 * sizeof *memory_);
    cudaDeviceSynchronize();
    for (unsigned i = 0; i < legacy; ++i) create_stream(i);
    for (cudaEvent_t& event : events_) cudaEventCreate(&event);
    // Most captures would not survive many disturbances, so half of the sequences have few.
    const unsigned disturbances = seed % 2 ? 35 : 6;
    for (int i = 0; i < 24; ++i) {
      const unsigned stream = pick(12) == 0 ? legacy : pick(legacy), event = pick(2);
      if (i == 2) {
        begin(stream);
      } else if (pick(100) >= disturbances) {
        work(stream, event);
      } else if (pick(4) != 0) {
        disturb(stream, event);
      } else {
        log += "elsewhere:";
        std::thread([&] { pick(6) == 0 ? end(stream) : disturb(stream, event); }).join();
      }
    }
    finish();
  }

 private:
  // Streams 0 and 1 wait for the legacy stream, and stream 2 does not.
  static constexpr unsigned legacy = 3;

  unsigned pick(unsigned count) { return random_() % count; }

  void note(const std::string& call, const std::string& result) {
    log += call + "=" + result + " ";
    results += result + " ";
    cudaGetLastError();
  }

  // Whether the work is done yet is a matter of timing.
  void note(const std::string& call, cudaError_t error) {
    note(call, std::to_string(error == cudaErrorNotReady ? 0 : static_cast<int>(error)));
  }

  static std::string name(const char* call, unsigned first) { return call + ("(" + std::to_string(first) + ")"); }
  static std::string name(const char* call, unsigned first, unsigned second) {
    return call + ("(" + std::to_string(first) + "," + std::to_string(second) + ")");
  }

  void create_stream(unsigned stream) {
    cudaStreamCreateWithFlags(&streams_[stream], stream == 2 ? cudaStreamNonBlocking : cudaStreamDefault);
  }

  void begin(unsigned stream) {
    const unsigned mode = pick(3);
    note(name("begin", stream, mode),
         cudaStreamBeginCapture(streams_[stream], static_cast<cudaStreamCaptureMode>(mode)));
  }

  void end(unsigned stream) {
    cudaGraph_t graph = nullptr;
    const cudaError_t error = cudaStreamEndCapture(streams_[stream], &graph);
    if (error != cudaSuccess) return note(name("end", stream), error);
    note(name("end", stream), shape_of(graph));
    graphs_.push_back(graph);
  }

  void status(unsigned stream) {
    cudaStreamCaptureStatus found = cudaStreamCaptureStatusNone;
    const cudaError_t error = cudaStreamIsCapturing(streams_[stream], &found);
    note(name("status", stream), std::to_string(error == cudaSuccess ? static_cast<int>(found) : error));
  }

  void work(unsigned stream, unsigned event) {
    const unsigned choice = pick(40);
    if (choice < 9) {
      add<<<1, 1, 0, streams_[stream]>>>(memory_, 1 + pick(1000));
      note(name("launch", stream), cudaGetLastError());
    } else if (choice < 11) {
      note(name("fill", stream), cudaMemsetAsync(memory_ + 1, 1, sizeof *memory_, streams_[stream]));
    } else if (choice < 20) {
      note(name("record", stream, event), cudaEventRecord(events_[event], streams_[stream]));
    } else if (choice < 30) {
      note(name("wait", stream, event), cudaStreamWaitEvent(streams_[stream], events_[event]));
    } else if (choice < 35) {
      status(stream);
    } else if (choice < 38) {
      end(stream);
    } else {
      begin(stream);
    }
  }

  void disturb(unsigned stream, unsigned event) {
    unsigned word = 0;
    void* allocation = nullptr;
    switch (pick(11)) {
      case 0:
        return note(name("sync", stream), cudaStreamSynchronize(streams_[stream]));
      case 1:
        return note(name("query", stream), cudaStreamQuery(streams_[stream]));
      case 2:
        return note(name("sync_event", event), cudaEventSynchronize(events_[event]));
      case 3:
        return note(name("query_event", event), cudaEventQuery(events_[event]));
      case 4:
        return note("copy", cudaMemcpy(&word, memory_ + 1, sizeof word, cudaMemcpyDeviceToHost));
      case 5:
        note("allocate", cudaMalloc(&allocation, 4));
        return allocations_.push_back(allocation);
      case 6:
        return note("sync_device", cudaDeviceSynchronize());
      case 7: {
        auto mode = static_cast<cudaStreamCaptureMode>(pick(3));
        const std::string call = name("mode", mode);
        cudaThreadExchangeStreamCaptureMode(&mode);
        return note(call, std::to_string(mode));
      }
      case 8:
        note(name("renew_event", event), cudaEventDestroy(events_[event]));
        return static_cast<void>(cudaEventCreate(&events_[event]));
      case 9:
        if (stream == legacy) return;
        note(name("renew", stream), cudaStreamDestroy(streams_[stream]));
        return create_stream(stream);
      default:
        return begin(stream);
    }
  }

  // Ends every capture, runs every graph, and reads what the kernels have added up.
  void finish() {
    for (unsigned stream = 0; stream < legacy; ++stream) status(stream);
    for (unsigned stream = 0; stream < legacy; ++stream) end(stream);
    cudaStreamCaptureMode mode = cudaStreamCaptureModeGlobal;
    cudaThreadExchangeStreamCaptureMode(&mode);
    for (cudaGraph_t graph : graphs_) {
      cudaGraphExec_t executable = nullptr;
      cudaGraphInstantiateWithFlags(&executable, graph, 0);
      note("run", cudaGraphLaunch(executable, streams_[0]));
      cudaStreamSynchronize(streams_[0]);
      cudaGraphExecDestroy(executable);
      cudaGraphDestroy(graph);
    }
    note("sync_device", cudaDeviceSynchronize());
    unsigned total = 0;
    cudaMemcpy(&total, memory_, sizeof total, cudaMemcpyDeviceToHost);
    note("total", std::to_string(total));
    for (cudaEvent_t event : events_) cudaEventDestroy(event);
    for (unsigned stream = 0; stream < legacy; ++stream) cudaStreamDestroy(streams_[stream]);
    for (void* allocation : allocations_) cudaFree(allocation);
    cudaFree(memory_);
  }

  std::mt19937 random_;
  unsigned* memory_ = nullptr;
  std::array<cudaStream_t, 4> streams_{};
  std::array<cudaEvent_t, 2> events_{};
  std::vector<cudaGraph_t> graphs_;
  std::vector<void*> allocations_;
};

}  // namespace capture_sequence
