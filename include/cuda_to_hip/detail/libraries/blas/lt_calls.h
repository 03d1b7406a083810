// The calls of cuBLASLt that compute. Each restates its descriptors for hipBLASLt.
#pragma once

#ifndef __HIP_DEVICE_COMPILE__
#include <utility>
#include <vector>

#include "../../device/half/fp16.h"
#include "context.h"
#include "lt_descriptors.h"

namespace cuda_to_hip::detail::lt {

// hipBLASLt's descriptors for one call. The first failure stays in `status`, and later steps do nothing.
class call {
 public:
  hipblasStatus_t status = HIPBLAS_STATUS_SUCCESS;
  hipblasLtHandle_t handle = nullptr;
  hipblasLtMatmulDesc_t product = nullptr;
  hipblasLtMatrixTransformDesc_t transform = nullptr;
  hipblasLtMatmulPreference_t preference = nullptr;
  hipblasLtMatrixLayout_t a = nullptr, b = nullptr, c = nullptr, d = nullptr;

  // A cuBLAS handle gets its hipBLASLt handle on first use.
  explicit call(cublasLtHandle_t context) {
    cuda_to_hip_detail_begin_call();
    if (!require(context, HIPBLAS_STATUS_NOT_INITIALIZED)) return;
    handle = __atomic_load_n(&context->hip, __ATOMIC_ACQUIRE);
    void* made = nullptr;
    if (handle || !succeeds(hipblasLtCreate(&made))) return;
    if (__atomic_compare_exchange_n(&context->hip, &handle, made, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) {
      handle = made;
      context->destroy = hipblasLtDestroy;
    } else {
      succeeds(hipblasLtDestroy(made));
    }
  }
  call(const call&) = delete;
  call& operator=(const call&) = delete;
  ~call() {
    for (hipblasLtMatrixLayout_t each : {a, b, c, d}) {
      if (each) (void)hipblasLtMatrixLayoutDestroy(each);
    }
    if (product) (void)hipblasLtMatmulDescDestroy(product);
    if (transform) (void)hipblasLtMatrixTransformDescDestroy(transform);
    if (preference) (void)hipblasLtMatmulPreferenceDestroy(preference);
  }

  bool ok() const { return status == HIPBLAS_STATUS_SUCCESS; }
  bool succeeds(hipblasStatus_t result) {
    if (ok()) status = result;
    return ok();
  }
  bool require(bool condition, hipblasStatus_t otherwise = HIPBLAS_STATUS_INVALID_VALUE) {
    return succeeds(condition ? HIPBLAS_STATUS_SUCCESS : otherwise);
  }
  cublasStatus_t result() const { return cuda_to_hip_detail_from_cublasStatus_t(status); }

  void describe(hipblasLtMatrixLayout_t& made, const cublasLtMatrixLayoutOpaque_t& layout) {
    const uint64_t* words = layout.data;
    if (!require(cuda_to_hip_detail_is_cublasLtOrder_t(words[CUBLASLT_MATRIX_LAYOUT_ORDER]))) return;
    if (!succeeds(hipblasLtMatrixLayoutCreate(&made, static_cast<hipDataType>(words[CUBLASLT_MATRIX_LAYOUT_TYPE]),
                                              words[CUBLASLT_MATRIX_LAYOUT_ROWS], words[CUBLASLT_MATRIX_LAYOUT_COLS],
                                              words[CUBLASLT_MATRIX_LAYOUT_LD]))) {
      return;
    }
    const auto set = [&](hipblasLtMatrixLayoutAttribute_t attribute, auto value) {
      succeeds(hipblasLtMatrixLayoutSetAttribute(made, attribute, &value, sizeof value));
    };
    set(HIPBLASLT_MATRIX_LAYOUT_ORDER, cuda_to_hip_detail_to_cublasLtOrder_t(words[CUBLASLT_MATRIX_LAYOUT_ORDER]));
    set(HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT, static_cast<int32_t>(words[CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT]));
    set(HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, words[CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET]);
  }
};

inline bool is_row_major(cublasLtMatrixLayout_t layout) {
  return layout->data[CUBLASLT_MATRIX_LAYOUT_ORDER] == CUBLASLT_ORDER_ROW;
}

// The same memory read by columns, which for a row-major matrix is its transpose.
inline cublasLtMatrixLayoutOpaque_t by_columns(cublasLtMatrixLayout_t layout) {
  cublasLtMatrixLayoutOpaque_t result = *layout;
  if (is_row_major(layout)) {
    result.data[CUBLASLT_MATRIX_LAYOUT_ORDER] = CUBLASLT_ORDER_COL;
    std::swap(result.data[CUBLASLT_MATRIX_LAYOUT_ROWS], result.data[CUBLASLT_MATRIX_LAYOUT_COLS]);
  }
  return result;
}

// hipBLASLt has no complex types, so conjugating changes nothing.
inline hipblasOperation_t operation(call& hip, uint64_t requested, bool flipped) {
  hip.require(cuda_to_hip_detail_is_cublasOperation_t(requested));
  return (requested != CUBLAS_OP_N) != flipped ? HIPBLAS_OP_T : HIPBLAS_OP_N;
}

// hipBLASLt's products ignore the order of a layout, and sum halves only as floats. So a row-major operand is
// transposed, and a row-major result is computed as the transposed product of the swapped operands.
struct product_call : call {
  bool swapped = false;
  bool widened = false;

  product_call(cublasLtHandle_t context, cublasLtMatmulDesc_t asked, cublasLtMatrixLayout_t left,
               cublasLtMatrixLayout_t right, cublasLtMatrixLayout_t addend, cublasLtMatrixLayout_t output)
      : call(context) {
    if (!require(asked && left && right && output)) return;
    if (!addend) addend = output;
    cublasLtMatmulDescOpaque_t settings = *asked;
    uint64_t* words = settings.data;
    swapped = is_row_major(output);
    if (!is_possible(words, is_row_major(addend))) return;
    if (swapped) {
      std::swap(left, right);
      std::swap(words[CUBLASLT_MATMUL_DESC_TRANSA], words[CUBLASLT_MATMUL_DESC_TRANSB]);
      std::swap(words[CUBLASLT_MATMUL_DESC_A_SCALE_POINTER], words[CUBLASLT_MATMUL_DESC_B_SCALE_POINTER]);
      std::swap(words[a_scale_mode], words[b_scale_mode]);
    }
    describe(a, by_columns(left));
    describe(b, by_columns(right));
    describe(c, by_columns(addend));
    describe(d, by_columns(output));
    describe_product(words, is_row_major(left) != swapped, is_row_major(right) != swapped);
  }

 private:
  bool is_possible(const uint64_t* words, bool addend_is_row_major) {
    const uint64_t epilogue = words[CUBLASLT_MATMUL_DESC_EPILOGUE], mode = words[CUBLASLT_MATMUL_DESC_POINTER_MODE];
    const bool acts_on_each_element = (epilogue == CUBLASLT_EPILOGUE_DEFAULT || epilogue == CUBLASLT_EPILOGUE_RELU ||
                                       epilogue == CUBLASLT_EPILOGUE_GELU) &&
                                      mode <= CUBLASLT_POINTER_MODE_DEVICE;
    require(cuda_to_hip_detail_is_cublasComputeType_t(words[CUBLASLT_MATMUL_DESC_COMPUTE_TYPE]));
    return require(cuda_to_hip_detail_is_cublasLtEpilogue_t(epilogue) &&
                       cuda_to_hip_detail_is_cublasLtPointerMode_t(mode) &&
                       words[CUBLASLT_MATMUL_DESC_TRANSC] == CUBLAS_OP_N && addend_is_row_major == swapped &&
                       (!swapped || acts_on_each_element),
                   HIPBLAS_STATUS_NOT_SUPPORTED);
  }

  void describe_product(const uint64_t* words, bool flip_a, bool flip_b) {
    auto compute = cuda_to_hip_detail_to_cublasComputeType_t(words[CUBLASLT_MATMUL_DESC_COMPUTE_TYPE]);
    auto scale = static_cast<hipDataType>(words[CUBLASLT_MATMUL_DESC_SCALE_TYPE]);
    const uint64_t mode = words[CUBLASLT_MATMUL_DESC_POINTER_MODE];
    widened = compute == HIPBLAS_COMPUTE_16F && scale == HIP_R_16F && mode == CUBLASLT_POINTER_MODE_HOST;
    if (widened) {
      compute = HIPBLAS_COMPUTE_32F;
      scale = HIP_R_32F;
    }
    if (!ok() || !succeeds(hipblasLtMatmulDescCreate(&product, compute, scale))) return;
    const auto set = [&](hipblasLtMatmulDescAttributes_t attribute, auto value) {
      succeeds(hipblasLtMatmulDescSetAttribute(product, attribute, &value, sizeof value));
    };
    set(HIPBLASLT_MATMUL_DESC_TRANSA, operation(*this, words[CUBLASLT_MATMUL_DESC_TRANSA], flip_a));
    set(HIPBLASLT_MATMUL_DESC_TRANSB, operation(*this, words[CUBLASLT_MATMUL_DESC_TRANSB], flip_b));
    set(HIPBLASLT_MATMUL_DESC_EPILOGUE, cuda_to_hip_detail_to_cublasLtEpilogue_t(words[CUBLASLT_MATMUL_DESC_EPILOGUE]));
    if (mode != CUBLASLT_POINTER_MODE_HOST) {
      set(HIPBLASLT_MATMUL_DESC_POINTER_MODE, cuda_to_hip_detail_to_cublasLtPointerMode_t(mode));
    }
    // The rest are pointers, sizes, data types and scale modes, whose numbers are the same in both libraries.
    cublasLtMatmulDescOpaque_t initial = lt::product(CUBLAS_COMPUTE_32F, CUDA_R_32F);
    for (int attribute = CUBLASLT_MATMUL_DESC_BIAS_POINTER; attribute <= b_scale_mode; ++attribute) {
      const bool is_hint =
          attribute == CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET || attribute == CUBLASLT_MATMUL_DESC_FAST_ACCUM;
      if (is_hint || words[attribute] == initial.data[attribute]) continue;
      if (!require(cuda_to_hip_detail_is_cublasLtMatmulDescAttributes_t(attribute), HIPBLAS_STATUS_NOT_SUPPORTED))
        return;
      succeeds(hipblasLtMatmulDescSetAttribute(product, cuda_to_hip_detail_to_cublasLtMatmulDescAttributes_t(attribute),
                                               &words[attribute],
                                               cuda_to_hip_detail_lt_product_field(&initial, attribute).bytes));
    }
  }
};

static_assert(sizeof(hipblasLtMatmulAlgo_t) <= sizeof(cublasLtMatmulAlgo_t));

}  // namespace cuda_to_hip::detail::lt

inline cublasStatus_t cuda_to_hip_detail_lt_destroy(cublasLtHandle_t handle) {
  if (!handle) return CUBLAS_STATUS_NOT_INITIALIZED;
  cuda_to_hip_detail_begin_call();
  const hipblasStatus_t status = hipblasLtDestroy(handle->hip);
  free(handle);
  return cuda_to_hip_detail_from_cublasStatus_t(status);
}

inline cublasStatus_t cuda_to_hip_detail_lt_create(cublasLtHandle_t* handle) {
  if (!handle) return CUBLAS_STATUS_INVALID_VALUE;
  cublasLtContext context{};
  const cublasStatus_t status = cuda_to_hip::detail::lt::call(&context).result();
  return status == CUBLAS_STATUS_SUCCESS ? cuda_to_hip::detail::lt::create(handle, context) : status;
}

inline cublasStatus_t cuda_to_hip_detail_lt_matmul(cublasLtHandle_t handle, cublasLtMatmulDesc_t product,
                                                   const void* alpha, const void* a, cublasLtMatrixLayout_t a_layout,
                                                   const void* b, cublasLtMatrixLayout_t b_layout, const void* beta,
                                                   const void* c, cublasLtMatrixLayout_t c_layout, void* d,
                                                   cublasLtMatrixLayout_t d_layout,
                                                   const cublasLtMatmulAlgo_t* algorithm, void* workspace,
                                                   size_t workspace_bytes, cudaStream_t stream) {
  // Where beta is zero CUDA lets C be null, and hipBLASLt does not.
  cuda_to_hip::detail::lt::product_call hip(handle, product, a_layout, b_layout, c ? c_layout : d_layout, d_layout);
  if (!hip.require(alpha && beta)) return hip.result();
  float scalars[2] = {};
  if (hip.widened) {
    scalars[0] = __half2float(*static_cast<const __half*>(alpha));
    scalars[1] = __half2float(*static_cast<const __half*>(beta));
    alpha = &scalars[0];
    beta = &scalars[1];
  }
  if (hip.swapped) std::swap(a, b);
  hipblasLtMatmulAlgo_t chosen{};
  if (algorithm) memcpy(static_cast<void*>(&chosen), algorithm, sizeof chosen);
  hip.succeeds(hipblasLtMatmul(hip.handle, hip.product, alpha, a, hip.a, b, hip.b, beta, c ? c : d, hip.c, d, hip.d,
                               algorithm ? &chosen : nullptr, workspace, workspace_bytes, stream));
  return hip.result();
}

inline cublasStatus_t cuda_to_hip_detail_lt_choose(cublasLtHandle_t handle, cublasLtMatmulDesc_t product,
                                                   cublasLtMatrixLayout_t a, cublasLtMatrixLayout_t b,
                                                   cublasLtMatrixLayout_t c, cublasLtMatrixLayout_t d,
                                                   cublasLtMatmulPreference_t preference, int wanted,
                                                   cublasLtMatmulHeuristicResult_t* results, int* count) {
  if (count) *count = 0;
  cuda_to_hip::detail::lt::product_call hip(handle, product, a, b, c, d);
  if (!hip.require(preference && wanted > 0 && results && count)) return hip.result();
  if (!hip.succeeds(hipblasLtMatmulPreferenceCreate(&hip.preference))) return hip.result();
  const uint64_t bytes = preference->data[CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES];
  hip.succeeds(hipblasLtMatmulPreferenceSetAttribute(hip.preference, HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &bytes,
                                                     sizeof bytes));
  std::vector<hipblasLtMatmulHeuristicResult_t> found(wanted);
  hip.succeeds(hipblasLtMatmulAlgoGetHeuristic(hip.handle, hip.product, hip.a, hip.b, hip.c, hip.d, hip.preference,
                                               wanted, found.data(), count));
  for (int i = 0; hip.ok() && i < *count; ++i) {
    results[i] = {
        {}, found[i].workspaceSize, cuda_to_hip_detail_from_cublasStatus_t(found[i].state), found[i].wavesCount, {}};
    memcpy(&results[i].algo, &found[i].algo, sizeof found[i].algo);
  }
  hip.require(*count > 0, HIPBLAS_STATUS_NOT_SUPPORTED);
  return hip.result();
}

inline cublasStatus_t cuda_to_hip_detail_lt_transform(cublasLtHandle_t handle, cublasLtMatrixTransformDesc_t transform,
                                                      const void* alpha, const void* a, cublasLtMatrixLayout_t a_layout,
                                                      const void* beta, const void* b, cublasLtMatrixLayout_t b_layout,
                                                      void* c, cublasLtMatrixLayout_t c_layout, cudaStream_t stream) {
  using namespace cuda_to_hip::detail;
  lt::call hip(handle);
  if (!hip.require(transform && c_layout)) return hip.result();
  const uint64_t* words = transform->data;
  const uint64_t mode = words[CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE];
  const auto scale = static_cast<hipDataType>(words[CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE]);
  hip.require(mode <= CUBLASLT_POINTER_MODE_DEVICE, HIPBLAS_STATUS_NOT_SUPPORTED);
  if (!hip.succeeds(hipblasLtMatrixTransformDescCreate(&hip.transform, scale))) return hip.result();
  const auto set = [&](hipblasLtMatrixTransformDescAttributes_t attribute, int32_t value) {
    hip.succeeds(hipblasLtMatrixTransformDescSetAttribute(hip.transform, attribute, &value, sizeof value));
  };
  set(HIPBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE, cuda_to_hip_detail_to_cublasLtPointerMode_t(mode));
  set(HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA, lt::operation(hip, words[CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA], false));
  set(HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSB, lt::operation(hip, words[CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB], false));
  if (a_layout) hip.describe(hip.a, *a_layout);
  if (b_layout) hip.describe(hip.b, *b_layout);
  hip.describe(hip.c, *c_layout);
  if (hip.ok()) {
    hip.succeeds(
        hipblasLtMatrixTransform(hip.handle, hip.transform, alpha, a, hip.a, beta, b, hip.b, c, hip.c, stream));
  }
  return hip.result();
}
#endif
