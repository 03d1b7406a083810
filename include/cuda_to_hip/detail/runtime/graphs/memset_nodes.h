// Memset nodes. HIP fills `elementSize` times too much of each row of a 2-D one, so one of wide elements becomes a
// child graph with a node for each row. Such a child is marked by what no program has a use for: it begins with two
// empty nodes, and its rows have a pitch of 3.
#pragma once

#include "executables.h"
#include "node_use.h"

enum { cuda_to_hip_detail_marking_nodes = 2, cuda_to_hip_detail_marking_pitch = 3 };

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_add_rows(hipGraph_t graph, const hipMemsetParams* fill) {
  CUDA_TO_HIP_DETAIL_REQUIRE(fill->height == 1 || (fill->height > 1 && fill->pitch >= fill->width * fill->elementSize));
  hipMemsetParams row = *fill;
  row.height = 1;
  row.pitch = cuda_to_hip_detail_marking_pitch;
  hipGraphNode_t last = NULL, added = NULL;
  CUDA_TO_HIP_DETAIL_TRY(hipGraphAddEmptyNode(&last, graph, NULL, 0));
  CUDA_TO_HIP_DETAIL_TRY(hipGraphAddEmptyNode(&added, graph, &last, 1));
  for (size_t y = 0; y < fill->height; ++y) {
    last = added;
    row.dst = (char*)fill->dst + y * fill->pitch;
    CUDA_TO_HIP_DETAIL_TRY(hipGraphAddMemsetNode(&added, graph, &last, 1, &row));
  }
  return hipSuccess;
}

// The graph of a node that add_rows made, and the memset that it stands for. Null for any other node.
CUDA_TO_HIP_DETAIL_API hipGraph_t cuda_to_hip_detail_rows_of(hipGraphNode_t node, hipMemsetParams* fill) {
  hipGraph_t rows = NULL;
  hipGraphNode_t first[cuda_to_hip_detail_marking_nodes + 2];
  size_t count = 0, wanted = sizeof first / sizeof(hipGraphNode_t);
  if (!cuda_to_hip_detail_is_of_type(node, hipGraphNodeTypeGraph) ||
      hipGraphChildGraphNodeGetGraph(node, &rows) != hipSuccess || hipGraphGetNodes(rows, NULL, &count) != hipSuccess ||
      count <= cuda_to_hip_detail_marking_nodes || hipGraphGetNodes(rows, first, &wanted) != hipSuccess ||
      !cuda_to_hip_detail_is_of_type(first[0], hipGraphNodeTypeEmpty) ||
      !cuda_to_hip_detail_is_of_type(first[1], hipGraphNodeTypeEmpty) ||
      !cuda_to_hip_detail_is_memset(first[2], fill) || fill->pitch != cuda_to_hip_detail_marking_pitch) {
    return NULL;
  }
  hipMemsetParams second;
  fill->height = count - cuda_to_hip_detail_marking_nodes;
  fill->pitch = fill->height > 1 && cuda_to_hip_detail_is_memset(first[3], &second)
                    ? (size_t)((char*)second.dst - (char*)fill->dst)
                    : fill->width * fill->elementSize;
  return rows;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_replace_rows(hipGraph_t rows, const hipMemsetParams* fill) {
  cuda_to_hip_detail_chain* old = NULL;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_read_chain(&old, rows));
  for (size_t i = old ? old->node_count : 0; i > 0; --i) (void)hipGraphDestroyNode(old->nodes[i - 1]);
  free(old);
  return cuda_to_hip_detail_add_rows(rows, fill);
}

// The rows are first made in a graph of their own, so that a memset that is refused changes nothing.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_use_rows(cuda_to_hip_detail_node_use use, hipGraph_t old,
                                                              const hipMemsetParams* fill) {
  hipGraph_t rows = NULL;
  CUDA_TO_HIP_DETAIL_TRY(hipGraphCreate(&rows, 0));
  hipError_t result = cuda_to_hip_detail_add_rows(rows, fill);
  if (result == hipSuccess) {
    result = use.graph ? hipGraphAddChildGraphNode(use.added, use.graph, use.dependencies, use.dependency_count, rows)
             : use.executable ? cuda_to_hip_detail_update_child(use.executable, use.node, rows)
                              : cuda_to_hip_detail_replace_rows(old, fill);
  }
  (void)hipGraphDestroy(rows);
  return result;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_use_memset(cuda_to_hip_detail_node_use use, hipMemsetParams fill) {
  hipMemsetParams before;
  hipGraph_t old = use.node ? cuda_to_hip_detail_rows_of(use.node, &before) : NULL;
  const int is_wide = (fill.elementSize == 2 || fill.elementSize == 4) && fill.height > 1 &&
                      fill.pitch != fill.width * fill.elementSize;
  if (old || (is_wide && use.graph)) return cuda_to_hip_detail_use_rows(use, old, &fill);
  if (is_wide) {
    // A node cannot change its kind, so this one can only fill bytes.
    const unsigned mask = fill.elementSize == 2 ? 0xffffU : 0xffffffffU;
    if (((fill.value & 0xffU) * 0x01010101U ^ fill.value) & mask) return hipErrorNotSupported;
    fill.width *= fill.elementSize;
    fill.elementSize = 1;
    fill.value &= 0xffU;
  }
  return CUDA_TO_HIP_DETAIL_USE_NODE(Memset, use, &fill);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_read_memset(hipGraphNode_t node, hipMemsetParams* fill) {
  return cuda_to_hip_detail_rows_of(node, fill) ? hipSuccess : hipGraphMemsetNodeGetParams(node, fill);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_node_type(hipGraphNode_t node, hipGraphNodeType* type) {
  hipMemsetParams fill;
  CUDA_TO_HIP_DETAIL_TRY(hipGraphNodeGetType(node, type));
#if CUDA_TO_HIP_ROCM >= 600
  if (*type == hipGraphNodeTypeMemcpyFromSymbol || *type == hipGraphNodeTypeMemcpyToSymbol)
    *type = hipGraphNodeTypeMemcpy;
#endif
  if (cuda_to_hip_detail_rows_of(node, &fill)) *type = hipGraphNodeTypeMemset;
  return hipSuccess;
}
