// nv/target: macros that keep a statement for one side, or for some compute capabilities. A condition becomes 0 or 1.
#pragma once

#define CUDA_TO_HIP_DETAIL_TARGET_SPREAD(...) __VA_ARGS__
#define CUDA_TO_HIP_DETAIL_TARGET_KEEP(condition, ...) CUDA_TO_HIP_DETAIL_TARGET_KEEP_BY(condition, __VA_ARGS__)
#define CUDA_TO_HIP_DETAIL_TARGET_KEEP_BY(condition, ...) \
  CUDA_TO_HIP_DETAIL_TARGET_KEEP_##condition(__VA_ARGS__, (), ())
#define CUDA_TO_HIP_DETAIL_TARGET_KEEP_1(chosen, ...) chosen
#define CUDA_TO_HIP_DETAIL_TARGET_KEEP_0(other, chosen, ...) chosen
#define CUDA_TO_HIP_DETAIL_TARGET_BLOCK(statements) {CUDA_TO_HIP_DETAIL_TARGET_SPREAD statements}

#define NV_IF_TARGET(condition, ...) \
  CUDA_TO_HIP_DETAIL_TARGET_BLOCK(CUDA_TO_HIP_DETAIL_TARGET_KEEP(condition, __VA_ARGS__))
#define NV_IF_ELSE_TARGET(condition, then, otherwise) NV_IF_TARGET(condition, then, otherwise)

// The first of up to nine pairs whose condition holds. The pairs that are added stand for those not given.
#define NV_DISPATCH_TARGET(...) \
  CUDA_TO_HIP_DETAIL_TARGET_DISPATCH(__VA_ARGS__, 1, (), 1, (), 1, (), 1, (), 1, (), 1, (), 1, (), 1, (), )
#define CUDA_TO_HIP_DETAIL_TARGET_DISPATCH(a, s, b, t, c, u, d, v, e, w, f, x, g, y, h, z, ninth, rest, ...) \
  NV_IF_TARGET(                                                                                              \
      a, s,                                                                                                  \
      CUDA_TO_HIP_DETAIL_TARGET_KEEP(                                                                        \
          b, t,                                                                                              \
          CUDA_TO_HIP_DETAIL_TARGET_KEEP(                                                                    \
              c, u,                                                                                          \
              CUDA_TO_HIP_DETAIL_TARGET_KEEP(                                                                \
                  d, v,                                                                                      \
                  CUDA_TO_HIP_DETAIL_TARGET_KEEP(                                                            \
                      e, w,                                                                                  \
                      CUDA_TO_HIP_DETAIL_TARGET_KEEP(                                                        \
                          f, x,                                                                              \
                          CUDA_TO_HIP_DETAIL_TARGET_KEEP(                                                    \
                              g, y,                                                                          \
                              CUDA_TO_HIP_DETAIL_TARGET_KEEP(                                                \
                                  h, z,                                                                      \
                                  CUDA_TO_HIP_DETAIL_TARGET_KEEP(                                            \
                                      ninth, rest,                                                           \
                                      (static_assert(                                                        \
                                           false,                                                            \
                                           "CudaToHip: NV_DISPATCH_TARGET takes nine conditions at most");))))))))))

#define NV_ANY_TARGET 1
#define NV_NO_TARGET 0
#ifdef __HIP_DEVICE_COMPILE__
#define NV_IS_HOST 0
#define NV_IS_DEVICE 1
#define NV_TARGET_MINIMUM_SM_INTEGER (CUDA_TO_HIP_ARCH / 10)
#else
#define NV_IS_HOST 1
#define NV_IS_DEVICE 0
#define NV_TARGET_MINIMUM_SM_INTEGER 0
#endif

// Instructions that only one NVIDIA GPU has.
#define NV_HAS_FEATURE_SM_90a 0
#define NV_HAS_FEATURE_SM_100a 0
#define NV_HAS_FEATURE_SM_101a 0

#include "../../../generated/libraries/capability_tests.h"
