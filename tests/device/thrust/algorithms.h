// Runs a scenario on device vectors and on host vectors, whose sequential algorithms are the model.
#pragma once

#include <thrust/device_vector.h>
#include <thrust/host_vector.h>

#include <algorithm>

#include "support/device_buffer.h"

// These call operators are not const, since programs leave that out.
struct Odd {
  __host__ __device__ bool operator()(int x) { return x % 2 != 0; }
};
struct Less {
  __host__ __device__ bool operator()(int a, int b) { return a < b; }
};
struct SameTen {
  __host__ __device__ bool operator()(int a, int b) { return a / 10 == b / 10; }
};
struct Add {
  __host__ __device__ int operator()(int a, int b) { return a + b; }
};
struct Triple {
  __host__ __device__ int operator()(int x) { return 3 * x; }
};

// For the one algorithm whose host version needs that.
struct ConstOdd {
  __host__ __device__ bool operator()(int x) const { return x % 2 != 0; }
};

constexpr int count = 5000;

template <class Vector>
struct Data {
  Vector a = noise(1), b = noise(2), rising = sorted(noise(3)), others = sorted(noise(4));
  Vector out = Vector(2 * count), more = Vector(2 * count);
  std::vector<std::pair<int, std::vector<int>>> notes;

  // Keeps a step's result and all that it may have written.
  void note(int line, long long result) {
    std::vector<int> state = {static_cast<int>(result)};
    for (const Vector* each : {&a, &b, &out, &more}) {
      const thrust::host_vector<int> values = *each;
      state.insert(state.end(), values.begin(), values.end());
    }
    notes.emplace_back(line, state);
    a = noise(1);
    b = noise(2);
    out = more = thrust::host_vector<int>(2 * count);
  }

  static std::vector<int> noise(unsigned seed) {
    std::vector<int> values(count);
    for (int& value : values) value = static_cast<int>((seed = seed * 1664525 + 1013904223) >> 8) % 3000;
    return values;
  }
  static std::vector<int> sorted(std::vector<int> values) {
    std::sort(values.begin(), values.end());
    return values;
  }
};

#define ALL(name) data.name.begin(), data.name.end()
#define AT(name) data.name.begin()
#define GIVES(...) data.note(__LINE__, __VA_ARGS__)
#define DOES(...) ((__VA_ARGS__), data.note(__LINE__, 0))

template <class Scenario>
void check_against_host(Scenario scenario) {
  Data<thrust::device_vector<int>> device;
  Data<thrust::host_vector<int>> host;
  scenario(device);
  scenario(host);
  for (size_t i = 0; i < host.notes.size(); ++i) {
    INFO("the step on line " << host.notes[i].first);
    CHECK((device.notes[i] == host.notes[i]));
  }
}
