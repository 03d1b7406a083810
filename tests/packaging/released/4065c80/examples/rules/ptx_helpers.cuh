// The project's own helpers, in inline PTX, which no AMD compiler takes. rules.yaml replaces their uses.
#pragma once

__device__ inline unsigned ptx_lane() {
  unsigned lane = 0;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  return lane;
}
#define LANE ptx_lane()

__device__ inline unsigned bit_field(unsigned word, unsigned first, unsigned count) {
  unsigned field = 0;
  asm("bfe.u32 %0, %1, %2, %3;" : "=r"(field) : "r"(word), "r"(first), "r"(count));
  return field;
}
