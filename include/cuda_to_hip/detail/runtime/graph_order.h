// Hands graphs to HIP as chains of nodes.
//
// HIP spreads a graph's branches over streams, and leaves out some of the waits between them. In ROCm 7.2 a second root
// starts ahead of the stream's earlier work, and the stream goes on before every leaf is done. In 6.4 and 7.2 a node
// can start ahead of a child graph that it depends on. A chain runs on the one stream. HIP knows an executable graph's
// nodes by the original's handles, so the original itself is rewired for the call, and then put back.
#pragma once

#include "../hip/api.h"

// A graph that is rewired. The three arrays follow it in the same allocation.
typedef struct cuda_to_hip_detail_chain {
  struct cuda_to_hip_detail_chain* earlier;
  hipGraph_t graph;
  size_t node_count, edge_count;
  hipGraphNode_t *nodes, *from, *to;
} cuda_to_hip_detail_chain;

typedef struct {
  hipGraphNode_t node;
  size_t listed, rank;
} cuda_to_hip_detail_ranked_node;

CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_by_handle(const void* a, const void* b) {
  const uintptr_t x = (uintptr_t)((const cuda_to_hip_detail_ranked_node*)a)->node;
  const uintptr_t y = (uintptr_t)((const cuda_to_hip_detail_ranked_node*)b)->node;
  return (x > y) - (x < y);
}

CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_by_rank(const void* a, const void* b) {
  const cuda_to_hip_detail_ranked_node* x = (const cuda_to_hip_detail_ranked_node*)a;
  const cuda_to_hip_detail_ranked_node* y = (const cuda_to_hip_detail_ranked_node*)b;
  return x->rank != y->rank ? (x->rank > y->rank) - (x->rank < y->rank)
                            : (x->listed > y->listed) - (x->listed < y->listed);
}

CUDA_TO_HIP_DETAIL_API size_t* cuda_to_hip_detail_rank_of(hipGraphNode_t node,
                                                          cuda_to_hip_detail_ranked_node* by_handle, size_t count) {
  const cuda_to_hip_detail_ranked_node key = {node, 0, 0};
  return &((cuda_to_hip_detail_ranked_node*)bsearch(&key, by_handle, count, sizeof key, cuda_to_hip_detail_by_handle))
              ->rank;
}

// Moves each node behind its dependencies. Nodes that are already in such an order stay in it.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_order_nodes(cuda_to_hip_detail_chain* chain) {
  const size_t count = chain->node_count;
  cuda_to_hip_detail_ranked_node* ranked = (cuda_to_hip_detail_ranked_node*)malloc(count * sizeof *ranked);
  if (!ranked) return hipErrorOutOfMemory;
  for (size_t i = 0; i < count; ++i) {
    ranked[i].node = chain->nodes[i];
    ranked[i].listed = ranked[i].rank = i;
  }
  qsort(ranked, count, sizeof *ranked, cuda_to_hip_detail_by_handle);
  int moved = 1;
  for (size_t pass = 0; moved && pass < count; ++pass) {
    moved = 0;
    for (size_t edge = 0; edge < chain->edge_count; ++edge) {
      const size_t before = *cuda_to_hip_detail_rank_of(chain->from[edge], ranked, count);
      size_t* after = cuda_to_hip_detail_rank_of(chain->to[edge], ranked, count);
      if (*after > before) continue;
      *after = before + 1;
      moved = 1;
    }
  }
  qsort(ranked, count, sizeof *ranked, cuda_to_hip_detail_by_rank);
  for (size_t i = 0; i < count; ++i) chain->nodes[i] = ranked[i].node;
  free(ranked);
  // Only a cycle never settles.
  return moved ? hipErrorInvalidValue : hipSuccess;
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

// Makes chains of a graph and of its children, and adds them to a list, whether or not it then fails.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_make_chains(hipGraph_t graph, cuda_to_hip_detail_chain** list) {
  size_t nodes = 0, edges = 0;
  CUDA_TO_HIP_DETAIL_TRY(hipGraphGetNodes(graph, NULL, &nodes));
  CUDA_TO_HIP_DETAIL_TRY(hipGraphGetEdges(graph, NULL, NULL, &edges));
  if (nodes == 0) return hipSuccess;
  cuda_to_hip_detail_chain* chain =
      (cuda_to_hip_detail_chain*)malloc(sizeof *chain + (nodes + 2 * edges) * sizeof(hipGraphNode_t));
  if (!chain) return hipErrorOutOfMemory;
  hipGraphNode_t* arrays = (hipGraphNode_t*)(chain + 1);
  const cuda_to_hip_detail_chain unread = {*list, graph, nodes, 0, arrays, arrays + nodes, arrays + nodes + edges};
  *chain = unread;
  hipError_t result = cuda_to_hip_detail_read_graph(chain, edges);
  if (result == hipSuccess) result = cuda_to_hip_detail_rewire(chain, 0);
  if (result != hipSuccess) {
    free(chain);
    return result;
  }
  *list = chain;
  for (size_t i = 0; i < nodes; ++i) {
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
    const hipError_t restored = cuda_to_hip_detail_rewire(chain, 1);
    if (result == hipSuccess) result = restored;
    list = chain->earlier;
    free(chain);
  }
  return result;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_instantiate_in_order(hipGraphExec_t* executable, hipGraph_t graph,
                                                                          unsigned long long flags) {
  cuda_to_hip_detail_chain* chains = NULL;
  hipError_t result = cuda_to_hip_detail_make_chains(graph, &chains);
  if (result == hipSuccess) result = hipGraphInstantiateWithFlags(executable, graph, flags);
  return cuda_to_hip_detail_undo_chains(chains, result);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_instantiate_with_log(hipGraphExec_t* executable, hipGraph_t graph,
                                                                          hipGraphNode_t* failed, char* log,
                                                                          size_t size) {
  cuda_to_hip_detail_chain* chains = NULL;
  hipError_t result = cuda_to_hip_detail_make_chains(graph, &chains);
  if (result == hipSuccess) result = hipGraphInstantiate(executable, graph, failed, log, size);
  return cuda_to_hip_detail_undo_chains(chains, result);
}

// HIP's updates report success for the children of the graph that they are given, which go on with their old arguments.
// So these two refuse a graph that makes more than one chain.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_update_in_order(hipGraphExec_t executable, hipGraph_t graph,
                                                                     hipGraphNode_t* failed,
                                                                     hipGraphExecUpdateResult* verdict) {
  CUDA_TO_HIP_DETAIL_REQUIRE(failed && verdict);
  *failed = NULL;
  *verdict = hipGraphExecUpdateError;
  cuda_to_hip_detail_chain* chains = NULL;
  hipError_t result = cuda_to_hip_detail_make_chains(graph, &chains);
  if (result == hipSuccess && chains && chains->earlier) {
    *verdict = hipGraphExecUpdateErrorNotSupported;
    result = hipErrorGraphExecUpdateFailure;
  }
  if (result == hipSuccess) result = hipGraphExecUpdate(executable, graph, failed, verdict);
  return cuda_to_hip_detail_undo_chains(chains, result);
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_update_child(hipGraphExec_t executable, hipGraphNode_t node,
                                                                  hipGraph_t child) {
  cuda_to_hip_detail_chain* chains = NULL;
  hipError_t result = cuda_to_hip_detail_make_chains(child, &chains);
  if (result == hipSuccess && chains && chains->earlier) result = hipErrorNotSupported;
  if (result == hipSuccess) result = hipGraphExecChildGraphNodeSetParams(executable, node, child);
  return cuda_to_hip_detail_undo_chains(chains, result);
}
