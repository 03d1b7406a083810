// What the generated kernels share with the host: where their operands are, and what each of them tries.
#pragma once

#include <vector>

using Word = unsigned long long;

constexpr unsigned kThreads = 2048;
constexpr unsigned kBlock = 128;

// Each pool has kSlots operands for each thread. Those of f16 and bf16 are pairs.
enum class Pool { i16, i32, i64, f16, bf16, f32, f64, count, angle, truth, end };
constexpr unsigned kSlots = 4;

// The memory that a thread's instruction may access. Its address is that of the third word.
constexpr unsigned kCellWords = 4;

struct Form {
  const char* name;
  // The type of an approximate result, or empty.
  const char* approximate;
};

// A kernel takes the pools, the cells and the results, and writes kThreads results for each form.
struct Batch {
  const void* kernel;
  std::vector<Form> forms;
};

extern const std::vector<Batch> kBatches;
