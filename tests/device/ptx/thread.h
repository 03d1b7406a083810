// One thread of a generated kernel: it hands out operands, and folds what an instruction gives into one word.
#pragma once

#include <cuda_to_hip.h>

#include "forms.h"

alignas(16) static __constant__ Word constant_words[kCellWords] = {1, 2, 0x8192a3b4c5d6e7f8, 0x7e8d9cab4a392817};

class Thread {
 public:
  __device__ __forceinline__ Thread(const Word* pools, Word* cells, Word* out, Word* local)
      : pools_(pools + index()), cell_(cells + kCellWords * index()), out_(out + index()), local_(local) {}

  template <class T>
  __device__ __forceinline__ T operand(Pool pool, unsigned slot) const {
    const Word bits = pools_[(static_cast<unsigned>(pool) * kSlots + slot) * kThreads];
    T value;
    __builtin_memcpy(&value, &bits, sizeof value);
    return value;
  }

  __device__ __forceinline__ Word* global_cell(Pool pool, unsigned slot) const { return filled(cell_, pool, slot); }
  __device__ __forceinline__ Word* local_cell(Pool pool, unsigned slot) const { return filled(local_, pool, slot); }
  __device__ __forceinline__ const Word* read_only_cell(Pool, unsigned) const {
    return pools_ - index() + static_cast<unsigned>(Pool::i64) * kSlots * kThreads + kCellWords * blockIdx.x + kThreads / 2;
  }
  __device__ __forceinline__ Word* const_cell(Pool, unsigned) const { return constant_words; }
  __device__ __forceinline__ Word* shared_cell(Pool pool, unsigned slot) const {
    alignas(16) __shared__ Word cells[kBlock * kCellWords];
    return filled(cells + kCellWords * (index() % kBlock), pool, slot);
  }

  // With a floating-point format, every NaN counts as the same.
  template <class T>
  __device__ __forceinline__ void keep(T value, Pool format = Pool::end) {
    Word bits = 0;
    __builtin_memcpy(&bits, &value, sizeof value);
    if (format == Pool::f16 || format == Pool::bf16) {
      const Word infinity = format == Pool::f16 ? 0x7c00 : 0x7f80;
      bits |= ((bits & 0x7fff) > infinity ? 0xffff : 0) | ((bits >> 16 & 0x7fff) > infinity ? 0xffff0000 : 0);
    }
    if (format == Pool::f32 && (bits & 0x7fffffff) > 0x7f800000) bits = 0xffffffff;
    if (format == Pool::f64 && bits << 1 > 0xffeull << 52) bits = ~Word{0};
    result_ = (result_ << 13 | result_ >> 51) + bits;
  }

  __device__ __forceinline__ void keep_cell(const Word* cell, Pool format = Pool::end) {
    keep(cell[2], format);
    keep(cell[3]);
  }

  __device__ __forceinline__ void finish() {
    *out_ = result_;
    out_ += kThreads;
    result_ = 0;
  }

 private:
  __device__ __forceinline__ static unsigned index() {
    return (blockIdx.y * gridDim.x + blockIdx.x) * kBlock + (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  }

  __device__ __forceinline__ Word* filled(Word* cell, Pool pool, unsigned slot) const {
    cell[2] = operand<Word>(pool, slot == 0 ? 1 : 0);
    cell[3] = operand<Word>(Pool::i64, slot);
    return cell;
  }

  const Word* pools_;
  Word* cell_;
  Word* out_;
  Word* local_;
  Word result_ = 0;
};
