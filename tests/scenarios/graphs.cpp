// The shape of a graph: its edges, clones and children, and what it owns.
#include <algorithm>

#include "scenario.h"

namespace {

using Nodes = std::vector<CUgraphNode>;

Nodes sorted(Nodes nodes) {
  std::sort(nodes.begin(), nodes.end());
  return nodes;
}

// Asks for the count, and then for the nodes.
template <class Query>
Nodes listed(Query query) {
  size_t count = 0;
  CHECK_OK(query(nullptr, &count));
  Nodes nodes(count);
  if (count) CHECK_OK(query(nodes.data(), &count));
  return sorted(nodes);
}

Nodes roots(CUgraph graph) {
  return listed([&](CUgraphNode* nodes, size_t* count) { return cuGraphGetRootNodes(graph, nodes, count); });
}

// CUDA runs a user object's destructor on a thread of its own.
bool becomes(const std::atomic<int>& counter, int value) {
  for (int tries = 0; tries < 2000 && counter != value; ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return counter == value;
}

}  // namespace

TEST_CASE_METHOD(GraphScenario, "edges are added, listed and removed") {
  CUgraphNode late = add_fill(graph, 0, 1), early = add_fill(graph, 0, 2), middle = nullptr;
  REQUIRE_OK(cuGraphAddEmptyNode(&middle, graph, nullptr, 0));
  CHECK(roots(graph) == sorted({late, early, middle}));
  CHECK_OK(cuGraphAddDependencies(graph, &early, &middle, nullptr, 1));
  CHECK_OK(cuGraphAddDependencies_v2(graph, &middle, &late, nullptr, 1));
  CHECK(cuGraphAddDependencies(graph, &early, &middle, nullptr, 1) == CUDA_ERROR_INVALID_VALUE);
  CHECK(cuGraphAddDependencies(graph, &early, &early, nullptr, 1) == CUDA_ERROR_INVALID_VALUE);
  CHECK(listed([&](auto nodes, size_t* count) { return cudaGraphGetRootNodes(graph, nodes, count); }) == Nodes{early});

  CUgraphNode from[2] = {}, to[2] = {}, found = nullptr;
  size_t count = 0;
  CHECK_OK(cuGraphGetEdges(graph, nullptr, nullptr, nullptr, &count));
  REQUIRE(count == 2);
  CHECK_OK(cuGraphGetEdges_v2(graph, from, to, nullptr, &count));
  CHECK(sorted({from[0], from[1]}) == sorted({early, middle}));
  CHECK(to[from[0] == early ? 0 : 1] == middle);
  CHECK_OK(cuGraphNodeGetDependencies(middle, nullptr, nullptr, &count));
  REQUIRE(count == 1);
  CHECK_OK(cuGraphNodeGetDependencies_v2(middle, &found, nullptr, &count));
  CHECK(found == early);
  CHECK_OK(cuGraphNodeGetDependentNodes_v2(middle, &found, nullptr, &count));
  CHECK(found == late);
  CHECK_OK(cuGraphNodeGetDependentNodes(late, nullptr, nullptr, &count));
  CHECK(count == 0);
  instantiate();
  CHECK(run(1) == Words{1});

  CHECK_OK(cuGraphRemoveDependencies(graph, &early, &middle, nullptr, 1));
  CHECK_OK(cuGraphRemoveDependencies_v2(graph, &middle, &late, nullptr, 1));
  CHECK(cuGraphRemoveDependencies(graph, &early, &middle, nullptr, 1) == CUDA_ERROR_INVALID_VALUE);
  CHECK_OK(cuGraphAddDependencies(graph, &late, &early, nullptr, 1));
  instantiate();
  CHECK(run(1) == Words{2});
}

TEST_CASE_METHOD(GraphScenario, "a node that is destroyed takes its edges with it") {
  CUgraphNode first = add_fill(graph, 0, 1), second = add_fill(graph, 1, 2, first);
  CUgraphNode third = add_fill(graph, 2, 3, second);
  CHECK_OK(cudaGraphDestroyNode(second));
  CHECK(roots(graph) == sorted({first, third}));
  CHECK_OK(cuGraphDestroyNode(first));
  CHECK(cudaGraphDestroyNode(nullptr) == cudaErrorInvalidValue);
  instantiate();
  CHECK(run(3) == Words{0, 0, 3});
}

TEST_CASE_METHOD(GraphScenario, "a clone is changed without its original") {
  CUgraphNode node = add_fill(graph, 0, 1), twin = nullptr, twin_of_twin = nullptr;
  CUgraph clone = nullptr, second_clone = nullptr;
  REQUIRE_OK(cudaGraphClone(&clone, graph));
  REQUIRE_OK(cuGraphClone(&second_clone, clone));
  REQUIRE_OK(cudaGraphNodeFindInClone(&twin, node, clone));
  CHECK_OK(cuGraphNodeFindInClone(&twin_of_twin, twin, second_clone));
  CHECK(twin != node);
  CHECK(roots(second_clone) == Nodes{twin_of_twin});
  CHECK(cudaGraphNodeFindInClone(&twin_of_twin, add_fill(graph, 1, 2), clone) == cudaErrorInvalidValue);
  CHECK(cuGraphClone(&second_clone, nullptr) == CUDA_ERROR_INVALID_VALUE);

  const CUDA_MEMSET_NODE_PARAMS other{memory, 0, 5, 4, 1, 1};
  CHECK_OK(cuGraphMemsetNodeSetParams(twin, &other));
  instantiate();
  CHECK(run(2) == Words{1, 2});
  std::swap(graph, clone);
  instantiate();
  CHECK(run(2) == Words{5, 0});
  CHECK_OK(cuGraphDestroy(clone));
  CHECK_OK(cuGraphDestroy(second_clone));
}

TEST_CASE_METHOD(GraphScenario, "a child graph is a copy, which is reached through its node") {
  CUgraph child = nullptr, held = nullptr, held_again = nullptr;
  CUgraphNode node = nullptr, first = add_fill(graph, 0, 1);
  REQUIRE_OK(cuGraphCreate(&child, 0));
  CUgraphNode inner = add_fill(child, 0, 2);
  REQUIRE_OK(cuGraphAddChildGraphNode(&node, graph, &first, 1, child));
  CHECK_OK(cuGraphChildGraphNodeGetGraph(node, &held));
  CHECK_OK(cudaGraphChildGraphNodeGetGraph(node, &held_again));
  CHECK(held != child);
  CHECK(held == held_again);
  CHECK(roots(held).size() == 1);
  CHECK(cudaGraphChildGraphNodeGetGraph(first, &held) == cudaErrorInvalidValue);

  const cudaMemsetParams other = fill(1, 3);
  CHECK_OK(cudaGraphMemsetNodeSetParams(inner, &other));
  instantiate();
  CHECK(run(2) == Words{2, 0});
  CHECK_OK(cuGraphExecChildGraphNodeSetParams(executable, node, child));
  CHECK(run(2) == Words{1, 3});
  CHECK_OK(cuGraphDestroy(child));
}

TEST_CASE_METHOD(GraphScenario, "an executable graph is uploaded without running, and updated from its graph") {
  CUgraphNode node = add_fill(graph, 0, 1);
  REQUIRE_OK(cuGraphInstantiate(&executable, graph, 0));
  CHECK_OK(cuGraphUpload(executable, stream));
  CHECK_OK(cudaGraphUpload(executable, stream));
  CHECK(cudaGraphUpload(nullptr, stream) == cudaErrorInvalidValue);
  CHECK(read(1) == Words{0});

  const cudaMemsetParams other = fill(1, 2);
  CHECK_OK(cudaGraphMemsetNodeSetParams(node, &other));
  CHECK(run(2) == Words{1, 0});
  CUgraphExecUpdateResultInfo info{};
  CHECK_OK(cuGraphExecUpdate(executable, graph, &info));
  CHECK(info.result == CU_GRAPH_EXEC_UPDATE_SUCCESS);
  CHECK(run(2) == Words{0, 2});
  add_fill(graph, 2, 3);
  CHECK(cuGraphExecUpdate(executable, graph, &info) == CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE);
  CHECK(info.result == CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED);
}

TEST_CASE_METHOD(GraphScenario, "a node starts switched on, and switching it on again changes nothing") {
  CUgraphNode first = add_fill(graph, 0, 1), second = add_fill(graph, 1, 2, first);
  instantiate();
  Words enabled{9, 9};
  CHECK_OK(cudaGraphNodeGetEnabled(executable, first, &enabled[0]));
  CHECK_OK(cudaGraphNodeSetEnabled(executable, first, 1));
  CHECK_OK(cuGraphNodeSetEnabled(executable, second, 1));
  CHECK_OK(cuGraphNodeGetEnabled(executable, second, &enabled[1]));
  CHECK(enabled == Words{1, 1});
  CHECK(run(2) == Words{1, 2});
}

#if !defined(CUDA_TO_HIP_ROCM) || CUDA_TO_HIP_ROCM < 700
TEST_CASE_METHOD(GraphScenario, "a node that is switched off is passed over") {
  CUgraphNode first = add_fill(graph, 0, 1), second = add_fill(graph, 1, 2, first), empty = nullptr;
  REQUIRE_OK(cuGraphAddEmptyNode(&empty, graph, &second, 1));
  instantiate();
  unsigned enabled = 9;
  CHECK_OK(cudaGraphNodeSetEnabled(executable, first, 0));
  CHECK_OK(cuGraphNodeGetEnabled(executable, first, &enabled));
  CHECK(enabled == 0);
  CHECK(run(2) == Words{0, 2});
  CHECK_OK(cuGraphNodeSetEnabled(executable, first, 1));
  CHECK_OK(cuGraphNodeSetEnabled(executable, second, 0));
  CHECK_OK(cudaGraphNodeGetEnabled(executable, first, &enabled));
  CHECK(enabled == 1);
  CHECK(run(2) == Words{1, 0});
  CHECK(cudaGraphNodeSetEnabled(executable, empty, 0) == cudaErrorInvalidValue);
}
#else
TEST_CASE_METHOD(GraphScenario, "switching a node off is refused, since ROCm 7 would pass over another") {
  CUgraphNode second = add_fill(graph, 1, 2, add_fill(graph, 0, 1));
  instantiate();
  CHECK(cudaGraphNodeSetEnabled(executable, second, 0) == cudaErrorNotSupported);
  CHECK(cuGraphNodeSetEnabled(executable, second, 0) == CUDA_ERROR_NOT_SUPPORTED);
  CHECK(run(2) == Words{1, 2});
}
#endif

#if !defined(CUDA_TO_HIP_ROCM) || CUDA_TO_HIP_ROCM >= 603
TEST_CASE_METHOD(GraphScenario, "an executable graph remembers its flags") {
  add_fill(graph, 0, 1);
  REQUIRE_OK(cudaGraphInstantiateWithFlags(&executable, graph, cudaGraphInstantiateFlagAutoFreeOnLaunch));
  unsigned long long flags = 0;
  CHECK_OK(cudaGraphExecGetFlags(executable, &flags));
  CHECK(flags == cudaGraphInstantiateFlagAutoFreeOnLaunch);
  instantiate();
  cuuint64_t driver_flags = 9;
  CHECK_OK(cuGraphExecGetFlags(executable, &driver_flags));
  CHECK(driver_flags == 0);
}
#endif

TEST_CASE_METHOD(GraphScenario, "a graph is drawn with its edges") {
  add_fill(graph, 1, 2, add_fill(graph, 0, 1));
  const ScratchFile by_runtime, by_driver;
  CHECK_OK(cudaGraphDebugDotPrint(graph, by_runtime.path.c_str(), 0));
  CHECK_OK(cuGraphDebugDotPrint(graph, by_driver.path.c_str(), CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE));
  for (const std::string& text : {by_runtime.text(), by_driver.text()}) {
    CHECK(text.rfind("digraph", 0) == 0);
    CHECK(text.find("->") != std::string::npos);
  }
  CHECK(cudaGraphDebugDotPrint(graph, (by_runtime.path + "/below").c_str(), 0) == cudaErrorOperatingSystem);
}

TEST_CASE_METHOD(GraphScenario, "a user object lasts until its last owner lets go") {
  static std::atomic<int> destroyed;
  destroyed = 0;
  CUuserObject object = nullptr;
  CHECK(cuUserObjectCreate(&object, &destroyed, count_call, 0, CU_USER_OBJECT_NO_DESTRUCTOR_SYNC) ==
        CUDA_ERROR_INVALID_VALUE);
  REQUIRE_OK(cuUserObjectCreate(&object, &destroyed, count_call, 1, CU_USER_OBJECT_NO_DESTRUCTOR_SYNC));
  CHECK_OK(cuUserObjectRetain(object, 2));
  CHECK_OK(cudaUserObjectRetain(object));
  CHECK(cudaUserObjectRetain(object, 0) == cudaErrorInvalidValue);
  CHECK_OK(cudaGraphRetainUserObject(graph, object));
  CHECK_OK(cuGraphRetainUserObject(graph, object, 1, CU_GRAPH_USER_OBJECT_MOVE));
  CHECK_OK(cuUserObjectRelease(object, 3));
  CHECK_OK(cudaGraphReleaseUserObject(graph, object));
  std::this_thread::sleep_for(std::chrono::milliseconds(20));
  CHECK(destroyed == 0);
  CHECK_OK(cuGraphReleaseUserObject(graph, object, 1));
  CHECK(becomes(destroyed, 1));
}
