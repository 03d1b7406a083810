// What the kernels that multiply matrices tell the host's model about themselves.
#pragma once

#include <vector>

enum class Type { f16, bf16, tf32, f32, f64, s8, u8, s32, e4m3, e5m2 };

// Where a kernel has its matrices: in memory, or in registers, which it copies from and to memory.
enum class Layout { memory, quads, quad_pairs };

enum class Mode { plain, saturating, towards_zero, downwards, upwards };

// A bit for each matrix that is column-major.
enum Order : unsigned { kColumnsOfA = 1, kColumnsOfB = 2, kColumnsOfC = 4, kColumnsOfD = 8 };

// Each warp has a slot of each array. In memory a line has kStride elements, and in registers a lane has kRegisters.
constexpr unsigned kSlotBytes = 6144, kStride = 48, kRegisters = 8;

// A warp sets D = A * B + C for each of its rounds. If C and D have one type, D starts as C and is the next round's C.
// Otherwise it starts as zero. Where the matrices are in memory, those of A, B and C have their sign bits flipped, and
// the kernel flips them back through its fragments' elements.
struct Operands {
  const unsigned char *a, *b, *c;
  unsigned char* d;
  const unsigned* rounds;
  unsigned order;
};

struct Product {
  const char* name;
  void (*kernel)(Operands);
  Layout layout;
  unsigned m, n, k;
  Type d, a, b, c;
  Mode mode;
  std::vector<unsigned> orders;
};

std::vector<Product> fragment_products();
std::vector<Product> instruction_products();
