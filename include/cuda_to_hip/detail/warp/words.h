// Moves a value of any trivially copyable type between lanes, one 32-bit word at a time.
#pragma once

#include <string.h>

#include "../../config.h"

#if CUDA_TO_HIP_AMD
#include "../hip/runtime.h"
#endif

namespace cuda_to_hip {
namespace detail {

template <class T, class MoveWord>
__device__ __forceinline__ T move_words(T value, MoveWord move_word) {
  constexpr unsigned count = (sizeof(T) + 3) / 4;
  unsigned words[count] = {};
  memcpy(words, static_cast<const void*>(&value), sizeof(T));
#pragma unroll
  for (unsigned i = 0; i < count; ++i) words[i] = move_word(words[i]);
  memcpy(static_cast<void*>(&value), words, sizeof(T));
  return value;
}

}  // namespace detail
}  // namespace cuda_to_hip
