// The functions that have one name for half and for bfloat16. The includer defines CUDA_TO_HIP_DETAIL_ONE and
// CUDA_TO_HIP_DETAIL_TWO as the single and the paired type. No include guard.

// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are names and expressions
#define CUDA_TO_HIP_DETAIL_UNARY(place, name, pair_name, ...)                  \
  place(CUDA_TO_HIP_DETAIL_ONE, name, (CUDA_TO_HIP_DETAIL_ONE a), __VA_ARGS__) \
      place(CUDA_TO_HIP_DETAIL_TWO, pair_name, (CUDA_TO_HIP_DETAIL_TWO a), __VA_ARGS__)

#define CUDA_TO_HIP_DETAIL_BINARY(name, pair_name, ...)                                                                \
  CUDA_TO_HIP_DETAIL_ANYWHERE(CUDA_TO_HIP_DETAIL_ONE, name, (CUDA_TO_HIP_DETAIL_ONE a, CUDA_TO_HIP_DETAIL_ONE b),      \
                              __VA_ARGS__)                                                                             \
  CUDA_TO_HIP_DETAIL_ANYWHERE(CUDA_TO_HIP_DETAIL_TWO, pair_name, (CUDA_TO_HIP_DETAIL_TWO a, CUDA_TO_HIP_DETAIL_TWO b), \
                              __VA_ARGS__)

#define CUDA_TO_HIP_DETAIL_TERNARY(T, name, ...) CUDA_TO_HIP_DETAIL_ON_DEVICE(T, name, (T a, T b, T c), __VA_ARGS__)

#define CUDA_TO_HIP_DETAIL_OF_FLOAT(name, pair_name, ...)                 \
  CUDA_TO_HIP_DETAIL_UNARY(CUDA_TO_HIP_DETAIL_ON_DEVICE, name, pair_name, \
                           narrow::through_float([](float x) { return __VA_ARGS__; }, a))

// A relation has four forms: a bool, and for pairs 1.0 or 0.0 in each half, a mask, and whether both halves hold.
#define CUDA_TO_HIP_DETAIL_RELATION(relation, ...)                                                              \
  CUDA_TO_HIP_DETAIL_ANYWHERE(bool, __h##relation, (CUDA_TO_HIP_DETAIL_ONE a, CUDA_TO_HIP_DETAIL_ONE b),        \
                              [](float x, float y) { return __VA_ARGS__; }(narrow::widen(a), narrow::widen(b))) \
  CUDA_TO_HIP_DETAIL_PAIR_RELATION(__h##relation, CUDA_TO_HIP_DETAIL_TWO, __h##relation##2,                     \
                                   narrow::truths<CUDA_TO_HIP_DETAIL_TWO>(low, high))                           \
  CUDA_TO_HIP_DETAIL_PAIR_RELATION(__h##relation, unsigned, __h##relation##2_mask,                              \
                                   (low ? 0xffffu : 0) | (high ? 0xffff0000u : 0))                              \
  CUDA_TO_HIP_DETAIL_PAIR_RELATION(__h##relation, bool, __hb##relation##2, (low && high))

#define CUDA_TO_HIP_DETAIL_PAIR_RELATION(single, Result, name, ...)                               \
  CUDA_TO_HIP_DETAIL_ANYWHERE(Result, name, (CUDA_TO_HIP_DETAIL_TWO a, CUDA_TO_HIP_DETAIL_TWO b), \
                              [](bool low, bool high) {                                           \
                                return __VA_ARGS__;                                               \
                              }(single<>(narrow::low(a), narrow::low(b)), single<>(narrow::high(a), narrow::high(b))))
// NOLINTEND(bugprone-macro-parentheses)

CUDA_TO_HIP_DETAIL_UNARY(CUDA_TO_HIP_DETAIL_ANYWHERE, __habs, __habs2, narrow::absolute(a))
CUDA_TO_HIP_DETAIL_UNARY(CUDA_TO_HIP_DETAIL_ANYWHERE, __hneg, __hneg2, narrow::negate(a))

CUDA_TO_HIP_DETAIL_BINARY(__hadd, __hadd2, narrow::add(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__hsub, __hsub2, narrow::subtract(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__hmul, __hmul2, narrow::multiply(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__hdiv, __h2div, narrow::divide(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__hadd_rn, __hadd2_rn, narrow::add_rn(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__hsub_rn, __hsub2_rn, narrow::subtract_rn(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__hmul_rn, __hmul2_rn, narrow::multiply_rn(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__hadd_sat, __hadd2_sat, narrow::saturate(narrow::add(a, b)))
CUDA_TO_HIP_DETAIL_BINARY(__hsub_sat, __hsub2_sat, narrow::saturate(narrow::subtract(a, b)))
CUDA_TO_HIP_DETAIL_BINARY(__hmul_sat, __hmul2_sat, narrow::saturate(narrow::multiply(a, b)))
CUDA_TO_HIP_DETAIL_BINARY(__hmin, __hmin2, narrow::pick<narrow::extreme::least, narrow::nans::ignored>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__hmax, __hmax2, narrow::pick<narrow::extreme::greatest, narrow::nans::ignored>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__hmin_nan, __hmin2_nan, narrow::pick<narrow::extreme::least, narrow::nans::kept>(a, b))
CUDA_TO_HIP_DETAIL_BINARY(__hmax_nan, __hmax2_nan, narrow::pick<narrow::extreme::greatest, narrow::nans::kept>(a, b))

// The relations that end in u also hold when either side is NaN.
CUDA_TO_HIP_DETAIL_RELATION(eq, x == y)
CUDA_TO_HIP_DETAIL_RELATION(ne, __builtin_islessgreater(x, y))
CUDA_TO_HIP_DETAIL_RELATION(lt, x < y)
CUDA_TO_HIP_DETAIL_RELATION(le, x <= y)
CUDA_TO_HIP_DETAIL_RELATION(gt, x > y)
CUDA_TO_HIP_DETAIL_RELATION(ge, x >= y)
CUDA_TO_HIP_DETAIL_RELATION(equ, !__builtin_islessgreater(x, y))
CUDA_TO_HIP_DETAIL_RELATION(neu, x != y)
CUDA_TO_HIP_DETAIL_RELATION(ltu, !(x >= y))
CUDA_TO_HIP_DETAIL_RELATION(leu, !(x > y))
CUDA_TO_HIP_DETAIL_RELATION(gtu, !(x <= y))
CUDA_TO_HIP_DETAIL_RELATION(geu, !(x < y))

CUDA_TO_HIP_DETAIL_ANYWHERE(bool, __hisnan, (CUDA_TO_HIP_DETAIL_ONE a),
                            (narrow::bits_of(a) & 0x7fff) > narrow::format_of<CUDA_TO_HIP_DETAIL_ONE>::infinity)
CUDA_TO_HIP_DETAIL_ANYWHERE(CUDA_TO_HIP_DETAIL_TWO, __hisnan2, (CUDA_TO_HIP_DETAIL_TWO a),
                            narrow::truths<CUDA_TO_HIP_DETAIL_TWO>(__hisnan<>(narrow::low(a)),
                                                                   __hisnan<>(narrow::high(a))))
CUDA_TO_HIP_DETAIL_ANYWHERE(int, __hisinf, (CUDA_TO_HIP_DETAIL_ONE a), narrow::sign_if_infinite(a))

CUDA_TO_HIP_DETAIL_ANYWHERE(float, __low2float, (CUDA_TO_HIP_DETAIL_TWO a), narrow::to_float(narrow::low(a)))
CUDA_TO_HIP_DETAIL_ANYWHERE(float, __high2float, (CUDA_TO_HIP_DETAIL_TWO a), narrow::to_float(narrow::high(a)))
CUDA_TO_HIP_DETAIL_ANYWHERE(CUDA_TO_HIP_DETAIL_TWO, __lowhigh2highlow, (CUDA_TO_HIP_DETAIL_TWO a),
                            narrow::join(narrow::high(a), narrow::low(a)))

#if CUDA_TO_HIP_DEVICE_LANGUAGE
CUDA_TO_HIP_DETAIL_TERNARY(CUDA_TO_HIP_DETAIL_ONE, __hfma, narrow::fused(a, b, c))
CUDA_TO_HIP_DETAIL_TERNARY(CUDA_TO_HIP_DETAIL_TWO, __hfma2, narrow::fused(a, b, c))
CUDA_TO_HIP_DETAIL_TERNARY(CUDA_TO_HIP_DETAIL_ONE, __hfma_sat, narrow::saturate(narrow::fused(a, b, c)))
CUDA_TO_HIP_DETAIL_TERNARY(CUDA_TO_HIP_DETAIL_TWO, __hfma2_sat, narrow::saturate(narrow::fused(a, b, c)))
CUDA_TO_HIP_DETAIL_TERNARY(CUDA_TO_HIP_DETAIL_ONE, __hfma_relu, narrow::relu(narrow::fused(a, b, c)))
CUDA_TO_HIP_DETAIL_TERNARY(CUDA_TO_HIP_DETAIL_TWO, __hfma2_relu, narrow::relu(narrow::fused(a, b, c)))
CUDA_TO_HIP_DETAIL_TERNARY(CUDA_TO_HIP_DETAIL_TWO, __hcmadd, narrow::complex_fused(a, b, c))

CUDA_TO_HIP_DETAIL_OF_FLOAT(hrint, h2rint, ::rintf(x))
CUDA_TO_HIP_DETAIL_OF_FLOAT(htrunc, h2trunc, ::truncf(x))
CUDA_TO_HIP_DETAIL_OF_FLOAT(hfloor, h2floor, ::floorf(x))
CUDA_TO_HIP_DETAIL_OF_FLOAT(hceil, h2ceil, ::ceilf(x))
CUDA_TO_HIP_DETAIL_OF_FLOAT(hrcp, h2rcp, 1 / x)
CUDA_TO_HIP_DETAIL_OF_FLOAT(hsqrt, h2sqrt, ::sqrtf(x))
CUDA_TO_HIP_DETAIL_OF_FLOAT(hrsqrt, h2rsqrt, ::rsqrtf(x))
CUDA_TO_HIP_DETAIL_OF_FLOAT(hexp, h2exp,
                            narrow::power_of_2<CUDA_TO_HIP_DETAIL_ONE>(x* cuda_to_hip::detail::approximate::log2_of_e))
CUDA_TO_HIP_DETAIL_OF_FLOAT(hexp2, h2exp2, narrow::power_of_2<CUDA_TO_HIP_DETAIL_ONE>(x))
CUDA_TO_HIP_DETAIL_OF_FLOAT(hexp10, h2exp10,
                            narrow::power_of_2<CUDA_TO_HIP_DETAIL_ONE>(x* cuda_to_hip::detail::approximate::log2_of_10))
CUDA_TO_HIP_DETAIL_OF_FLOAT(hlog, h2log,
                            narrow::logarithm<CUDA_TO_HIP_DETAIL_ONE>(x) * cuda_to_hip::detail::approximate::log_of_2)
CUDA_TO_HIP_DETAIL_OF_FLOAT(hlog2, h2log2, narrow::logarithm<CUDA_TO_HIP_DETAIL_ONE>(x))
CUDA_TO_HIP_DETAIL_OF_FLOAT(hlog10, h2log10,
                            narrow::logarithm<CUDA_TO_HIP_DETAIL_ONE>(x) * cuda_to_hip::detail::approximate::log10_of_2)
// These stay accurate where sinf and its kin do not.
CUDA_TO_HIP_DETAIL_OF_FLOAT(hsin, h2sin, ::__ocml_sin_f32(x))
CUDA_TO_HIP_DETAIL_OF_FLOAT(hcos, h2cos, ::__ocml_cos_f32(x))
CUDA_TO_HIP_DETAIL_OF_FLOAT(htanh, h2tanh, ::__ocml_tanh_f32(x))
CUDA_TO_HIP_DETAIL_OF_FLOAT(htanh_approx, h2tanh_approx, ::__tanhf(x))

CUDA_TO_HIP_DETAIL_ON_DEVICE(CUDA_TO_HIP_DETAIL_ONE, atomicAdd,
                             (CUDA_TO_HIP_DETAIL_ONE * address, CUDA_TO_HIP_DETAIL_ONE value),
                             narrow::atomic_add(address, value))
CUDA_TO_HIP_DETAIL_ON_DEVICE(CUDA_TO_HIP_DETAIL_TWO, atomicAdd,
                             (CUDA_TO_HIP_DETAIL_TWO * address, CUDA_TO_HIP_DETAIL_TWO value),
                             narrow::atomic_add(address, value))
#endif

#undef CUDA_TO_HIP_DETAIL_UNARY
#undef CUDA_TO_HIP_DETAIL_BINARY
#undef CUDA_TO_HIP_DETAIL_TERNARY
#undef CUDA_TO_HIP_DETAIL_OF_FLOAT
#undef CUDA_TO_HIP_DETAIL_RELATION
#undef CUDA_TO_HIP_DETAIL_PAIR_RELATION
#undef CUDA_TO_HIP_DETAIL_ONE
#undef CUDA_TO_HIP_DETAIL_TWO
