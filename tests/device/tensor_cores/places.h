// Where each element of a warp's matrices lies in its slot. The layouts of registers are those of the PTX manual.
#pragma once

#include "numbers.h"

enum Role : unsigned { kA, kB, kC, kD };

inline Type type_of(const Product& product, Role role) {
  const Type types[] = {product.a, product.b, product.c, product.d};
  return types[role];
}

// The nth element of a lane's registers.
struct Held {
  unsigned lane, n;
};

inline Held in_quads(const Product& product, Role role, unsigned row, unsigned column) {
  const unsigned bytes = format_of(type_of(product, role)).bytes, packed = bytes < 4 ? 4 / bytes : 1;
  if (role == kA) {
    return {row % 8 * 4 + column / packed % 4,
            (column / packed / 4 * (product.m / 8) + row / 8) * packed + column % packed};
  }
  if (role == kB) return {column * 4 + row / packed % 4, row / packed / 4 * packed + row % packed};
  return {row % 8 * 4 + column / 2, row / 8 * 2 + column % 2};
}

// The lane is that of the first of the four products.
inline Held in_quad_pairs(const Product& product, Role role, bool by_columns, unsigned row, unsigned column) {
  const unsigned high = (role == kB ? column : row) / 4 * 16;
  if (role == kA || role == kB) return by_columns ? Held{high + column % 4, row % 4} : Held{high + row % 4, column % 4};
  if (type_of(product, role) == Type::f16) return {high + row % 4, column};
  return {high + (row & 1) + (column & 2), (row & 2) + (column & 5)};
}

inline unsigned offset_of(const Product& product, unsigned order, Role role, unsigned copy, unsigned row,
                          unsigned column) {
  const unsigned bytes = format_of(type_of(product, role)).bytes;
  const bool by_columns = (order >> role & 1) != 0;
  if (product.layout == Layout::memory) return (by_columns ? column * kStride + row : row * kStride + column) * bytes;
  const Held held = product.layout == Layout::quads ? in_quads(product, role, row, column)
                                                    : in_quad_pairs(product, role, by_columns, row, column);
  return (held.lane + 4 * copy) * kRegisters * (bytes == 8 ? 8 : 4) + held.n * bytes;
}
