// Hands graphs to HIP as chains of nodes.
//
// HIP spreads a graph's branches over streams, and leaves out some of the waits between them. In ROCm 7.2 a second root
// starts ahead of the stream's earlier work, and the stream goes on before every leaf is done. In 6.4 and 7.2 a node
// can start ahead of a child graph that it depends on. A chain runs on the one stream. HIP knows an executable graph's
// nodes by the original's handles, so the original itself is rewired for the call, and then put back.
#pragma once

#include "../../hip/api.h"

// A graph that is rewired. The four arrays follow it in the same allocation.
typedef struct cuda_to_hip_detail_chain {
  struct cuda_to_hip_detail_chain* earlier;
  hipGraph_t graph;
  size_t node_count, edge_count, spacer_count;
  hipGraphNode_t *nodes, *from, *to, *spacers;
} cuda_to_hip_detail_chain;

// ROCm 7 makes one batch of neighbouring nodes, in time that grows with the square of their number. An empty node ends
// a batch, so one stands after each stretch of this many.
enum { cuda_to_hip_detail_stretch = 256 };

typedef struct {
  hipGraphNode_t node;
  size_t place;
} cuda_to_hip_detail_placed_node;

CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_by_handle(const void* a, const void* b) {
  const uintptr_t x = (uintptr_t)((const cuda_to_hip_detail_placed_node*)a)->node;
  const uintptr_t y = (uintptr_t)((const cuda_to_hip_detail_placed_node*)b)->node;
  return (x > y) - (x < y);
}

CUDA_TO_HIP_DETAIL_API void cuda_to_hip_detail_index_nodes(cuda_to_hip_detail_placed_node* index,
                                                           const hipGraphNode_t* nodes, size_t count) {
  for (size_t i = 0; i < count; ++i) {
    index[i].node = nodes[i];
    index[i].place = i;
  }
  qsort(index, count, sizeof *index, cuda_to_hip_detail_by_handle);
}

// `count` for a node that the index lacks.
CUDA_TO_HIP_DETAIL_API size_t cuda_to_hip_detail_place_of(hipGraphNode_t node,
                                                          const cuda_to_hip_detail_placed_node* index, size_t count) {
  const cuda_to_hip_detail_placed_node key = {node, 0};
  const void* const found = bsearch(&key, index, count, sizeof key, cuda_to_hip_detail_by_handle);
  return found ? ((const cuda_to_hip_detail_placed_node*)found)->place : count;
}

// A node in a depth-first walk: the next of its edges to follow, and the place of the node that led to it.
typedef struct {
  hipGraphNode_t node;
  size_t edge, caller;
  int is_entered, is_done;
} cuda_to_hip_detail_visit;

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_walk(cuda_to_hip_detail_chain* chain,
                                                          cuda_to_hip_detail_visit* visits,
                                                          const cuda_to_hip_detail_placed_node* index) {
  const size_t count = chain->node_count;
  for (size_t i = 0, edge = 0; i < count; ++i) {
    visits[i].node = chain->nodes[i];
    visits[i].edge = edge;
    visits[i].caller = count;
    while (edge < chain->edge_count && chain->to[edge] == chain->nodes[i]) ++edge;
  }
  for (size_t first = 0, done = 0; first < count; ++first) {
    for (size_t at = first; at < count && !visits[at].is_done;) {
      cuda_to_hip_detail_visit* const visit = &visits[at];
      visit->is_entered = 1;
      if (visit->edge == chain->edge_count || chain->to[visit->edge] != visit->node) {
        chain->nodes[done++] = visit->node;
        visit->is_done = 1;
        at = visit->caller;
        continue;
      }
      const size_t next = cuda_to_hip_detail_place_of(chain->from[visit->edge++], index, count);
      CUDA_TO_HIP_DETAIL_REQUIRE(next < count);
      if (visits[next].is_done) continue;
      // Only a cycle leads back to a node that is not done.
      CUDA_TO_HIP_DETAIL_REQUIRE(!visits[next].is_entered);
      visits[next].caller = at;
      at = next;
    }
  }
  return hipSuccess;
}

// Moves each node behind its dependencies. Nodes that are already in such an order stay in it.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_order_nodes(cuda_to_hip_detail_chain* chain) {
  const size_t count = chain->node_count;
  cuda_to_hip_detail_visit* const visits =
      (cuda_to_hip_detail_visit*)calloc(count, sizeof *visits + sizeof(cuda_to_hip_detail_placed_node));
  if (!visits) return hipErrorOutOfMemory;
  cuda_to_hip_detail_placed_node* const index = (cuda_to_hip_detail_placed_node*)(visits + count);
  cuda_to_hip_detail_index_nodes(index, chain->nodes, count);
  const hipError_t result = cuda_to_hip_detail_walk(chain, visits, index);
  free(visits);
  return result;
}

// Edges are read node by node, so that putting them back keeps the order of each node's dependencies.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_read_graph(cuda_to_hip_detail_chain* chain, size_t edge_count) {
  CUDA_TO_HIP_DETAIL_TRY(hipGraphGetNodes(chain->graph, chain->nodes, &chain->node_count));
  for (size_t i = 0; i < chain->node_count && chain->edge_count < edge_count; ++i) {
    size_t count = 0;
    CUDA_TO_HIP_DETAIL_TRY(hipGraphNodeGetDependencies(chain->nodes[i], NULL, &count));
    if (count == 0) continue;
    CUDA_TO_HIP_DETAIL_REQUIRE(count <= edge_count - chain->edge_count);
    CUDA_TO_HIP_DETAIL_TRY(hipGraphNodeGetDependencies(chain->nodes[i], chain->from + chain->edge_count, &count));
    for (; count > 0; --count) chain->to[chain->edge_count++] = chain->nodes[i];
  }
  return cuda_to_hip_detail_order_nodes(chain);
}

// Exchanges the graph's own edges for the chain's, or back. A graph that is a chain already is left alone.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_rewire(const cuda_to_hip_detail_chain* chain, int back) {
  const size_t links = chain->node_count - 1, edges = chain->edge_count;
  if (edges == links && memcmp(chain->from, chain->nodes, links * sizeof(hipGraphNode_t)) == 0 &&
      memcmp(chain->to, chain->nodes + 1, links * sizeof(hipGraphNode_t)) == 0) {
    return hipSuccess;
  }
  if (back) {
    CUDA_TO_HIP_DETAIL_TRY(hipGraphRemoveDependencies(chain->graph, chain->nodes, chain->nodes + 1, links));
    return edges ? hipGraphAddDependencies(chain->graph, chain->from, chain->to, edges) : hipSuccess;
  }
  if (edges) CUDA_TO_HIP_DETAIL_TRY(hipGraphRemoveDependencies(chain->graph, chain->from, chain->to, edges));
  return hipGraphAddDependencies(chain->graph, chain->nodes, chain->nodes + 1, links);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_add_spacers(cuda_to_hip_detail_chain* chain) {
  for (size_t i = cuda_to_hip_detail_stretch; i < chain->node_count; i += cuda_to_hip_detail_stretch) {
    const hipGraphNode_t *const before = &chain->nodes[i - 1], *const after = &chain->nodes[i];
    hipGraphNode_t* const spacer = &chain->spacers[chain->spacer_count];
    CUDA_TO_HIP_DETAIL_TRY(hipGraphAddEmptyNode(spacer, chain->graph, before, 1));
    ++chain->spacer_count;
    CUDA_TO_HIP_DETAIL_TRY(hipGraphRemoveDependencies(chain->graph, before, after, 1));
    CUDA_TO_HIP_DETAIL_TRY(hipGraphAddDependencies(chain->graph, spacer, after, 1));
  }
  return hipSuccess;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_remove_spacers(cuda_to_hip_detail_chain* chain) {
  while (chain->spacer_count > 0) {
    const hipGraphNode_t* const after = &chain->nodes[chain->spacer_count * cuda_to_hip_detail_stretch];
    CUDA_TO_HIP_DETAIL_TRY(hipGraphDestroyNode(chain->spacers[--chain->spacer_count]));
    CUDA_TO_HIP_DETAIL_TRY(hipGraphAddDependencies(chain->graph, after - 1, after, 1));
  }
  return hipSuccess;
}

// `*read` stays null for an empty graph. The caller frees it.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_read_chain(cuda_to_hip_detail_chain** read, hipGraph_t graph) {
  size_t nodes = 0, edges = 0;
  CUDA_TO_HIP_DETAIL_TRY(hipGraphGetNodes(graph, NULL, &nodes));
  CUDA_TO_HIP_DETAIL_TRY(hipGraphGetEdges(graph, NULL, NULL, &edges));
  if (nodes == 0) return hipSuccess;
  cuda_to_hip_detail_chain* chain = (cuda_to_hip_detail_chain*)malloc(
      sizeof *chain + (nodes + 2 * edges + nodes / cuda_to_hip_detail_stretch) * sizeof(hipGraphNode_t));
  if (!chain) return hipErrorOutOfMemory;
  hipGraphNode_t* arrays = (hipGraphNode_t*)(chain + 1);
  const cuda_to_hip_detail_chain unread = {
      NULL, graph, nodes, 0, 0, arrays, arrays + nodes, arrays + nodes + edges, arrays + nodes + 2 * edges};
  *chain = unread;
  const hipError_t result = cuda_to_hip_detail_read_graph(chain, edges);
  if (result != hipSuccess) free(chain);
  if (result == hipSuccess) *read = chain;
  return result;
}

// Makes chains of a graph and of its children, and adds them to a list, whether or not it then fails.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_make_chains(hipGraph_t graph, cuda_to_hip_detail_chain** list) {
  cuda_to_hip_detail_chain* chain = NULL;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_read_chain(&chain, graph));
  if (!chain) return hipSuccess;
  const hipError_t result = cuda_to_hip_detail_rewire(chain, 0);
  if (result != hipSuccess) {
    free(chain);
    return result;
  }
  chain->earlier = *list;
  *list = chain;
  if (CUDA_TO_HIP_ROCM >= 700) CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_add_spacers(chain));
  for (size_t i = 0; i < chain->node_count; ++i) {
    hipGraphNodeType type;
    CUDA_TO_HIP_DETAIL_TRY(hipGraphNodeGetType(chain->nodes[i], &type));
    if (type != hipGraphNodeTypeGraph) continue;
    hipGraph_t child = NULL;
    CUDA_TO_HIP_DETAIL_TRY(hipGraphChildGraphNodeGetGraph(chain->nodes[i], &child));
    CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_make_chains(child, list));
  }
  return hipSuccess;
}

// Puts back every graph of a list, and passes on the result of the call that they were rewired for.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_undo_chains(cuda_to_hip_detail_chain* list, hipError_t result) {
  while (list) {
    cuda_to_hip_detail_chain* chain = list;
    hipError_t restored = cuda_to_hip_detail_remove_spacers(chain);
    if (restored == hipSuccess) restored = cuda_to_hip_detail_rewire(chain, 1);
    if (result == hipSuccess) result = restored;
    list = chain->earlier;
    free(chain);
  }
  return result;
}
