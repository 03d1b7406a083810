// Inline PTX, and the same in C++. The kernels whose names start with ptx_ and cxx_ make pairs.
#include <cuda_to_hip.h>

#define STEP(name, text)                                             \
  __device__ __forceinline__ unsigned name(unsigned a, unsigned b) { \
    unsigned r;                                                      \
    asm volatile(text " %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b));    \
    return r;                                                        \
  }
STEP(add_cc, "add.cc.u32")
STEP(addc_cc, "addc.cc.u32")
STEP(addc, "addc.u32")

// The carry crosses three functions.
extern "C" __global__ void add_256(unsigned* out, const unsigned* a, const unsigned* b) {
  const unsigned at = 8 * threadIdx.x;
  out[at] = add_cc(a[at], b[at]);
#pragma unroll
  for (int i = 1; i < 7; ++i) out[at + i] = addc_cc(a[at + i], b[at + i]);
  out[at + 7] = addc(a[at + 7], b[at + 7]);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are names and statements
#define KERNEL(name, ...)                            \
  extern "C" __global__ void name(uint4* data) {     \
    const uint4 in = data[threadIdx.x];              \
    unsigned a = in.x, b = in.y, c = in.z, d = in.w; \
    __VA_ARGS__;                                     \
    data[threadIdx.x] = make_uint4(a, b, c, d);      \
  }
#define PAIR(name, text, expression)                               \
  KERNEL(ptx_##name, asm(text : "=r"(d) : "r"(a), "r"(b), "r"(c))) \
  KERNEL(cxx_##name, d = expression)
// NOLINTEND(bugprone-macro-parentheses)

KERNEL(frame, d = ~a)
PAIR(lop3_and_or, "lop3.b32 %0, %1, %2, %3, 0xea;", (a & b) | c)
PAIR(lop3_dequantise, "lop3.b32 %0, %1, 0x000f000f, 0x64006400, (0xf0 & 0xcc) | 0xaa;", (a & 0x000f000f) | 0x64006400)
PAIR(lop3_parity, "lop3.b32 %0, %1, %2, %3, 0x96;", a ^ b ^ c)
PAIR(lop3_choose, "lop3.b32 %0, %1, %2, %3, 0xca;", (a & b) | (~a & c))
PAIR(lop3_majority, "lop3.b32 %0, %1, %2, %3, 0xe8;", (a & b) | (a & c) | (b & c))
PAIR(lop3_chi, "lop3.b32 %0, %1, %2, %3, 0xd2;", a ^ (~b & c))
PAIR(lop3_nor, "lop3.b32 %0, %1, %2, %3, 0x01;", ~(a | b | c))
PAIR(prmt_reverse, "prmt.b32 %0, %1, 0, 0x0123;", __builtin_bswap32(a))
PAIR(prmt_low_halves, "prmt.b32 %0, %1, %2, 0x5410;", (a & 0xffff) | b << 16)
PAIR(prmt_interleave, "prmt.b32 %0, %1, %2, 0x5140;",
     (a & 0xff) | (b & 0xff) << 8 | (a & 0xff00) << 8 | (b & 0xff00) << 16)
PAIR(prmt_one_byte, "prmt.b32 %0, %1, 0, 0x4442;", a >> 16 & 0xff)
PAIR(prmt_signed_byte, "prmt.b32 %0, %1, 0, 0x9991;", static_cast<int>(a << 16) >> 24)
PAIR(prmt_rotate, "prmt.b32 %0, %1, %1, 0x2103;", a << 8 | a >> 24)
PAIR(prmt_funnel, "prmt.b32 %0, %1, %2, 0x4321;", a >> 8 | b << 24)
PAIR(bfe_unsigned, "bfe.u32 %0, %1, 5, 11;", a >> 5 & 0x7ff)
PAIR(bfe_signed, "bfe.s32 %0, %1, 5, 11;", static_cast<int>(a << 16) >> 21)
PAIR(bfe_past_the_top, "bfe.u32 %0, %1, 24, 16;", a >> 24)
