// Copies to and from arrays. Each becomes a 3-D copy, in which a software array is pitched memory.
#pragma once

#include "../memory.h"
#include "arrays.h"

// Checks one end of a copy whose width is in bytes, and gives it the form that HIP takes.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_place_end(hipArray_t* handle, hipPos* at, hipPitchedPtr* memory,
                                                               hipExtent extent) {
  if (*handle) {
    cuda_to_hip_detail_array array;
    CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_find_array(&array, *handle, cuda_to_hip_detail_array_kind));
    const size_t row = array.extent.width * (size_t)cuda_to_hip_detail_texel_bytes(&array.format);
    const size_t rows = cuda_to_hip_detail_at_least_one(array.extent.height);
    const size_t slices = cuda_to_hip_detail_at_least_one(array.extent.depth);
    if (memory->ptr || at->x > row || extent.width > row - at->x || at->y > rows || extent.height > rows - at->y ||
        at->z > slices || extent.depth > slices - at->z) {
      return hipErrorInvalidValue;
    }
    CUDA_TO_HIP_DETAIL_ON_HARDWARE(const size_t texel = row / array.extent.width;
                                   CUDA_TO_HIP_DETAIL_REQUIRE(at->x % texel == 0 && extent.width % texel == 0);
                                   at->x /= texel; return hipSuccess)
    *memory = make_hipPitchedPtr(array.data, row, row, rows);
    *handle = NULL;
    return hipSuccess;
  }
  // A single row needs no pitch, and a single slice no height.
  if (!memory->pitch && extent.height + extent.depth <= 2) memory->pitch = at->x + extent.width;
  if (extent.depth <= 1 && !at->z) memory->ysize = at->y + extent.height;
  memory->xsize = memory->pitch;
  if (!memory->ptr || memory->pitch < at->x + extent.width) return hipErrorInvalidValue;
  return memory->ysize < at->y + extent.height ? hipErrorInvalidPitchValue : hipSuccess;
}

// The size of an array's element. Other memory is counted in bytes.
CUDA_TO_HIP_DETAIL_API size_t cuda_to_hip_detail_element_bytes(cudaArray_const_t array) {
  cudaChannelFormatDesc format;
  return cuda_to_hip_detail_array_info(&format, NULL, NULL, array) == hipSuccess
             ? (size_t)cuda_to_hip_detail_texel_bytes(&format)
             : 1;
}

CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_suits_arrays(hipMemcpyKind kind, int from_array, int to_array) {
  return kind == hipMemcpyDefault || kind == hipMemcpyDeviceToDevice ||
         (kind == hipMemcpyHostToDevice && !from_array) || (kind == hipMemcpyDeviceToHost && !to_array);
}

// Makes a copy fit for HIP. `in_elements` is for the runtime's 3-D calls, which count the columns of both ends in an
// array's elements.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_place_arrays(hipMemcpy3DParms* box, int in_elements) {
  if (!box->srcArray && !box->dstArray) return hipSuccess;
  if ((unsigned)box->kind > hipMemcpyDefault) return hipErrorInvalidMemcpyDirection;
  if (!cuda_to_hip_detail_suits_arrays(box->kind, !!box->srcArray, !!box->dstArray)) {
    return in_elements ? hipErrorInvalidValue : hipErrorInvalidMemcpyDirection;
  }
  if (in_elements) {
    const size_t from = cuda_to_hip_detail_element_bytes(box->srcArray),
                 to = cuda_to_hip_detail_element_bytes(box->dstArray);
    if ((box->srcArray && box->dstArray && from != to) ||
        (box->srcPos.x | box->dstPos.x | box->extent.width) > SIZE_MAX / 16)
      return hipErrorInvalidValue;
    const size_t element = from > to ? from : to;
    box->srcPos.x *= element;
    box->dstPos.x *= element;
    box->extent.width *= element;
  }
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_place_end(&box->srcArray, &box->srcPos, &box->srcPtr, box->extent));
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_place_end(&box->dstArray, &box->dstPos, &box->dstPtr, box->extent));
  CUDA_TO_HIP_DETAIL_ON_HARDWARE(box->extent.width /=
                                 cuda_to_hip_detail_element_bytes(box->srcArray ? box->srcArray : box->dstArray))
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_copy_arrays(const hipMemcpy3DParms* given, int in_elements,
                                                                 int async, hipStream_t stream) {
  if (!given) return hipErrorInvalidValue;
  hipMemcpy3DParms box = *given;
  if (!box.extent.width || !box.extent.height || !box.extent.depth) return hipSuccess;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_place_arrays(&box, in_elements));
  return cuda_to_hip_detail_copy_box(&box, async, stream);
}

// Addresses are unified, so a copy between devices is an ordinary one.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_copy_3d_peer(const cudaMemcpy3DPeerParms* peer, int async,
                                                                  hipStream_t stream) {
  if (!peer) return hipErrorInvalidValue;
  const hipMemcpy3DParms copy = {peer->srcArray, peer->srcPos, peer->srcPtr, peer->dstArray,
                                 peer->dstPos,   peer->dstPtr, peer->extent, hipMemcpyDeviceToDevice};
  return cuda_to_hip_detail_copy_arrays(&copy, 1, async, stream);
}

// One end of a 1-D or 2-D copy: a place in an array, with x in bytes, or else memory.
typedef struct {
  int is_array;
  void* start;
  size_t x, y, pitch;
} cuda_to_hip_detail_end;

CUDA_TO_HIP_DETAIL_API cuda_to_hip_detail_end cuda_to_hip_detail_in_array(cudaArray_const_t array, size_t x, size_t y) {
  const cuda_to_hip_detail_end end = {1, (void*)array, x, y, 0};
  return end;
}

CUDA_TO_HIP_DETAIL_API cuda_to_hip_detail_end cuda_to_hip_detail_in_memory(const void* memory, size_t pitch) {
  const cuda_to_hip_detail_end end = {0, (void*)memory, 0, 0, pitch};
  return end;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_copy_rows(cuda_to_hip_detail_end to, cuda_to_hip_detail_end from,
                                                               size_t width, size_t height, hipMemcpyKind kind,
                                                               int async, hipStream_t stream) {
  if ((to.is_array && !to.start) || (from.is_array && !from.start)) return hipErrorInvalidHandle;
  if (height > 1 && ((!to.is_array && to.pitch < width) || (!from.is_array && from.pitch < width)))
    return hipErrorInvalidPitchValue;
  const hipMemcpy3DParms box = {from.is_array ? (hipArray_t)from.start : NULL,
                                {from.x, from.y, 0},
                                {from.is_array ? NULL : from.start, from.pitch, 0, 0},
                                to.is_array ? (hipArray_t)to.start : NULL,
                                {to.x, to.y, 0},
                                {to.is_array ? NULL : to.start, to.pitch, 0, 0},
                                {width, height, 1},
                                kind};
  return cuda_to_hip_detail_copy_arrays(&box, 0, async, stream);
}

// The old calls copy a run of bytes that carries on from one row of an array to the next. As in CUDA, a run that
// is too long fails only at the part that does not fit.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_copy_run(cuda_to_hip_detail_end to, cuda_to_hip_detail_end from,
                                                              size_t bytes, hipMemcpyKind kind, int async,
                                                              hipStream_t stream) {
  cuda_to_hip_detail_end* const ends[2] = {&to, &from};
  size_t rows[2] = {0, 0};
  for (int i = 0; i < 2; ++i) {
    if (!ends[i]->is_array) continue;
    cuda_to_hip_detail_array array;
    CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_find_array(&array, ends[i]->start, cuda_to_hip_detail_array_kind));
    rows[i] = array.extent.width * (size_t)cuda_to_hip_detail_texel_bytes(&array.format);
    if (ends[i]->x >= rows[i]) return hipErrorInvalidValue;
  }
  while (bytes) {
    size_t width = bytes;
    for (int i = 0; i < 2; ++i) {
      if (rows[i] && rows[i] - ends[i]->x < width) width = rows[i] - ends[i]->x;
    }
    const size_t height = (!rows[0] || rows[0] == width) && (!rows[1] || rows[1] == width) ? bytes / width : 1;
    to.pitch = from.pitch = width;
    CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_copy_rows(to, from, width, height, kind, async, stream));
    bytes -= width * height;
    for (int i = 0; i < 2; ++i) {
      if (rows[i]) {
        ends[i]->y += (ends[i]->x + width * height) / rows[i];
        ends[i]->x = (ends[i]->x + width) % rows[i];
      } else {
        ends[i]->start = (char*)ends[i]->start + width * height;
      }
    }
  }
  return hipSuccess;
}

#if CUDA_TO_HIP_ROCM >= 702
// A batch counts everything in elements, if either end is an array.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_copy_3d_batch(size_t count, const hipMemcpy3DBatchOp* copies,
                                                                   unsigned long long flags, hipStream_t stream) {
  if (!count || !copies || flags) return hipErrorInvalidValue;
  for (const hipMemcpy3DBatchOp* copy = copies; copy != copies + count; ++copy) {
    hipMemcpy3DParms box;
    memset(&box, 0, sizeof box);
    box.extent = copy->extent;
    box.kind = hipMemcpyDefault;
    for (int is_source = 0; is_source < 2; ++is_source) {
      const hipMemcpy3DOperand *end = is_source ? &copy->src : &copy->dst, *other = is_source ? &copy->dst : &copy->src;
      if (end->type == hipMemcpyOperandTypeArray) {
        *(is_source ? &box.srcArray : &box.dstArray) = end->op.array.array;
        *(is_source ? &box.srcPos : &box.dstPos) =
            make_hipPos(end->op.array.offset.x, end->op.array.offset.y, end->op.array.offset.z);
      } else {
        const size_t element =
            other->type == hipMemcpyOperandTypeArray ? cuda_to_hip_detail_element_bytes(other->op.array.array) : 1;
        const size_t pitch = element * (end->op.ptr.rowLength ? end->op.ptr.rowLength : box.extent.width);
        *(is_source ? &box.srcPtr : &box.dstPtr) = make_hipPitchedPtr(
            end->op.ptr.ptr, pitch, pitch, end->op.ptr.layerHeight ? end->op.ptr.layerHeight : box.extent.height);
      }
    }
    CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_copy_arrays(&box, 1, 1, stream));
    if (copy->srcAccessOrder == hipMemcpySrcAccessOrderDuringApiCall)
      CUDA_TO_HIP_DETAIL_TRY(hipStreamSynchronize(stream));
  }
  return hipSuccess;
}
#endif
