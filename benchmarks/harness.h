// Runs a benchmark's kernels, whether it is built from CUDA source or as a hand port.
//
// Each prints its name and a digest of its output. With --time it also prints its time in microseconds.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

#ifdef __HIP__
#define RUNTIME(name) hip##name
#else
#define RUNTIME(name) cuda##name
#endif

inline void check(RUNTIME(Error_t) status) {
  if (status == RUNTIME(Success)) return;
  std::fprintf(stderr, "%s\n", RUNTIME(GetErrorString)(status));
  std::exit(EXIT_FAILURE);
}

// An array on the device, whose element i starts as make(x) for a pseudorandom x in [0, 1).
template <class T>
class Array {
 public:
  template <class Make>
  Array(size_t size, Make make) : size_(size) {
    std::vector<T> values;
    values.reserve(size);
    for (size_t i = 0; i < size; ++i) values.push_back(make(static_cast<float>(i * 2654435761u % 65521) / 65521));
    check(RUNTIME(Malloc)(&data_, size * sizeof(T)));
    check(RUNTIME(Memcpy)(data_, values.data(), size * sizeof(T), RUNTIME(MemcpyHostToDevice)));
  }
  explicit Array(size_t size, float least = 0, float span = 0)
      : Array(size, [=](float x) { return static_cast<T>(least + span * x); }) {}
  Array(const Array&) = delete;
  Array& operator=(const Array&) = delete;
  ~Array() { check(RUNTIME(Free)(data_)); }

  T* get() const { return data_; }
  template <class Other>
  Other* as() const {
    return reinterpret_cast<Other*>(data_);
  }

  // A mean of the magnitudes in which place matters.
  double digest() const {
    std::vector<T> values(size_);
    check(RUNTIME(Memcpy)(values.data(), data_, size_ * sizeof(T), RUNTIME(MemcpyDeviceToHost)));
    double sum = 0;
    for (size_t i = 0; i < size_; ++i) sum += std::fabs(static_cast<float>(values[i])) * static_cast<double>(1 + i % 7);
    return sum / static_cast<double>(size_);
  }

 private:
  T* data_ = nullptr;
  size_t size_;
};

class Harness {
 public:
  Harness(int count, char** arguments) : timed_(count > 1 && std::strcmp(arguments[1], "--time") == 0) {
    if (timed_ && std::getenv("CUDA_TO_HIP_SIM_ARCH") != nullptr) {
      std::fputs("a simulator's times mean nothing, so this needs a real GPU\n", stderr);
      std::exit(EXIT_FAILURE);
    }
  }

  // Enough blocks to fill a GPU, or few enough to simulate.
  unsigned blocks() const { return timed_ ? 8192 : 4; }

  template <class T, class Launch>
  void run(const char* name, const Array<T>& output, Launch launch) const {
    launch();
    check(RUNTIME(GetLastError)());
    std::printf("%s\t%.6g", name, output.digest());
    if (timed_) std::printf("\t%.2f", microseconds(launch));
    std::puts("");
  }

 private:
  // The median of nine batches of ten launches.
  template <class Launch>
  static float microseconds(Launch launch) {
    RUNTIME(Event_t) start, stop;
    check(RUNTIME(EventCreate)(&start));
    check(RUNTIME(EventCreate)(&stop));
    std::array<float, 9> milliseconds{};
    for (float& time : milliseconds) {
      check(RUNTIME(EventRecord)(start));
      for (int i = 0; i < 10; ++i) launch();
      check(RUNTIME(EventRecord)(stop));
      check(RUNTIME(EventSynchronize)(stop));
      check(RUNTIME(EventElapsedTime)(&time, start, stop));
    }
    check(RUNTIME(EventDestroy)(start));
    check(RUNTIME(EventDestroy)(stop));
    std::sort(milliseconds.begin(), milliseconds.end());
    return milliseconds[4] * 100;
  }

  bool timed_;
};
