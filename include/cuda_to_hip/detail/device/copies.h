// The copies behind every form of memcpy_async.
#pragma once

#include "../hip/runtime.h"

namespace cuda_to_hip::detail {

// Both addresses are multiples of Bytes, which lets one instruction move them all.
template <size_t Bytes>
__host__ __device__ __forceinline__ void copy_aligned(void* to, const void* from) {
  struct alignas(Bytes) __attribute__((may_alias)) piece {
    unsigned char bytes[Bytes];
  };
  __builtin_memcpy(static_cast<piece*>(to), static_cast<const piece*>(from), Bytes);
}

// Neighbouring ranks copy neighbouring pieces. Both addresses are multiples of Piece.
template <size_t Piece, class Group>
__host__ __device__ __forceinline__ void copy_pieces(const Group& group, char* to, const char* from, size_t bytes) {
  const size_t whole = bytes / Piece * Piece;
  for (size_t at = group.thread_rank() * Piece; at < whole; at += group.size() * Piece) {
    copy_aligned<Piece>(to + at, from + at);
  }
  for (size_t at = whole + group.thread_rank(); at < bytes; at += group.size()) to[at] = from[at];
}

template <class Group>
__host__ __device__ __forceinline__ void copy_together(const Group& group, void* destination, const void* source,
                                                       size_t bytes) {
  auto* to = static_cast<char*>(destination);
  const auto* from = static_cast<const char*>(source);
  const uintptr_t addresses = reinterpret_cast<uintptr_t>(to) | reinterpret_cast<uintptr_t>(from);
  if (addresses % 16 == 0) {
    copy_pieces<16>(group, to, from, bytes);
  } else if (addresses % 4 == 0) {
    copy_pieces<4>(group, to, from, bytes);
  } else {
    copy_pieces<1>(group, to, from, bytes);
  }
}

}  // namespace cuda_to_hip::detail
