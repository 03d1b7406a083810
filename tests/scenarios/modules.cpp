// Modules, libraries and the kernels in them.
#include "scenario.h"

namespace {

const Program& kernels() {
  static const Program program(R"(
    __device__ unsigned offsets[2] = {100, 200};
    extern "C" __global__ void add(unsigned* out, unsigned amount) {
      out[blockIdx.x * blockDim.x + threadIdx.x] += amount + offsets[0];
    }
    extern "C" __global__ void idle() {}
  )");
  static const nvrtcResult result = program.compile();
  REQUIRE_NVRTC(result);
  return program;
}

const std::string& code() {
  static const std::string compiled = kernels().cubin();
  return compiled;
}

struct Module : GraphScenario {
  Module() {
    REQUIRE_OK(cuModuleLoadData(&module, code().data()));
    REQUIRE_OK(cuModuleGetFunction(&add, module, "add"));
  }
  ~Module() { cuModuleUnload(module); }

  // Runs an `add` on one word, and gives that word.
  unsigned launch(CUfunction function) {
    CHECK_OK(cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, stream, arguments, nullptr));
    return read(1)[0];
  }

  CUmodule module = nullptr;
  CUfunction add = nullptr;
  unsigned amount = 1;
  void* arguments[2] = {&memory, &amount};
};

}  // namespace

TEST_CASE_METHOD(Module, "a module's variable is found, and its kernel sees a change to it") {
  CUdeviceptr offsets = 0;
  size_t bytes = 0;
  CHECK(cuModuleGetGlobal(&offsets, &bytes, module, "missing") == CUDA_ERROR_NOT_FOUND);
  REQUIRE_OK(cuModuleGetGlobal(&offsets, &bytes, module, "offsets"));
  CHECK(bytes == 8);
  CHECK(fetch(words_at(offsets), 2) == Words{100, 200});
  CHECK_OK(cuMemsetD32(offsets, 40, 1));
  CHECK_OK(cuFuncSetSharedMemConfig(add, CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE));
  CHECK(launch(add) == 41);
}

TEST_CASE_METHOD(Module, "the driver says when it loads kernels") {
  CUmoduleLoadingMode mode{};
  CHECK_OK(cuModuleGetLoadingMode(&mode));
#ifdef CUDA_TO_HIP_ROCM  // a stated difference
  CHECK(mode == CU_MODULE_EAGER_LOADING);
#else
  CHECK(mode == CU_MODULE_LAZY_LOADING);
#endif
}

TEST_CASE_METHOD(Module, "code that has been through the linker loads and runs") {
  CUlinkState link = nullptr;
  std::string input = kernels().ptx();
  void* linked = nullptr;
  size_t bytes = 0;
  REQUIRE_OK(cuLinkCreate(0, nullptr, nullptr, &link));
  CHECK_OK(cuLinkAddData(link, CU_JIT_INPUT_PTX, input.data(), input.size(), "add", 0, nullptr, nullptr));
  REQUIRE_OK(cuLinkComplete(link, &linked, &bytes));
  CUmodule other = nullptr;
  CUfunction function = nullptr;
  REQUIRE_OK(cuModuleLoadFatBinary(&other, linked));
  CHECK_OK(cuLinkDestroy(link));
  REQUIRE_OK(cuModuleGetFunction(&function, other, "add"));
  CHECK(launch(function) == 101);
  CHECK_OK(cuModuleUnload(other));
}

TEST_CASE_METHOD(Module, "the driver loads a library from a file") {
  const ScratchFile file(code());
  CUlibrary library = nullptr;
  CUkernel kernel = nullptr;
  REQUIRE_OK(cuLibraryLoadFromFile(&library, file.path.c_str(), nullptr, nullptr, 0, nullptr, nullptr, 0));
  REQUIRE_OK(cuLibraryGetKernel(&kernel, library, "add"));
  const char* name = "";
  CHECK_OK(cuKernelGetName(&name, kernel));
  CHECK(std::string(name) == "add");
  CHECK_OK(cuKernelSetCacheConfig(kernel, CU_FUNC_CACHE_PREFER_L1, 0));
  CHECK(launch(reinterpret_cast<CUfunction>(kernel)) == 101);
  CHECK_OK(cuLibraryUnload(library));
}

TEST_CASE_METHOD(Module, "each library that the runtime loads has variables of its own") {
  const ScratchFile file(code());
  cudaLibrary_t first = nullptr, second = nullptr;
  REQUIRE_OK(cudaLibraryLoadData(&first, code().data(), nullptr, nullptr, 0, nullptr, nullptr, 0));
  REQUIRE_OK(cudaLibraryLoadFromFile(&second, file.path.c_str(), nullptr, nullptr, 0, nullptr, nullptr, 0));
  void* offsets = nullptr;
  size_t bytes = 0;
  CHECK(cudaLibraryGetGlobal(&offsets, &bytes, first, "missing") == cudaErrorSymbolNotFound);
  REQUIRE_OK(cudaLibraryGetGlobal(&offsets, &bytes, first, "offsets"));
  CHECK(bytes == 8);
  CHECK_OK(cudaMemset(offsets, 0, 4));

  cudaKernel_t kernel = nullptr;
  CHECK(cudaLibraryGetKernel(&kernel, first, "missing") == cudaErrorSymbolNotFound);
  REQUIRE_OK(cudaLibraryGetKernel(&kernel, first, "add"));
  CHECK(launch(reinterpret_cast<CUfunction>(kernel)) == 1);
  REQUIRE_OK(cudaLibraryGetKernel(&kernel, second, "add"));
  CHECK(launch(reinterpret_cast<CUfunction>(kernel)) == 102);
  CHECK_OK(cudaLibraryUnload(first));
  CHECK_OK(cudaLibraryUnload(second));
}

#if !defined(CUDA_TO_HIP_ROCM) || CUDA_TO_HIP_ROCM >= 702
TEST_CASE_METHOD(Module, "kernels are counted") {
  CUlibrary library = nullptr;
  REQUIRE_OK(cuLibraryLoadData(&library, code().data(), nullptr, nullptr, 0, nullptr, nullptr, 0));
  Words counts(3);
  CHECK_OK(cuModuleGetFunctionCount(&counts[0], module));
  CHECK_OK(cuLibraryGetKernelCount(&counts[1], library));
  CHECK_OK(cudaLibraryGetKernelCount(&counts[2], library));
  CHECK(counts == Words{2, 2, 2});
  CHECK_OK(cuLibraryUnload(library));
}
#endif

TEST_CASE_METHOD(Module, "a cooperative launch may be as large as the occupancy allows, and no larger") {
  int processors = 0, each = 0, with_flags = 0, blocks = 0, threads = 0;
  CHECK_OK(cuDeviceGetAttribute(&processors, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, 0));
  CHECK_OK(cuOccupancyMaxActiveBlocksPerMultiprocessor(&each, add, 128, 0));
  CHECK_OK(cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&with_flags, add, 128, 0, CU_OCCUPANCY_DEFAULT));
  CHECK_OK(cuOccupancyMaxPotentialBlockSizeWithFlags(&blocks, &threads, add, nullptr, 0, 128, CU_OCCUPANCY_DEFAULT));
  CHECK(each > 0);
  CHECK(with_flags == each);
  CHECK(threads == 128);
  CHECK(blocks == each * processors);

  CUdeviceptr wide = 0;
  const size_t count = size_t{128} * blocks;
  REQUIRE_OK(cuMemAlloc(&wide, 4 * (count + 128)));
  CHECK_OK(cuMemsetD32(wide, 0, count));
  arguments[0] = &wide;
  CHECK_OK(cuLaunchCooperativeKernel(add, blocks, 1, 1, 128, 1, 1, 0, stream, arguments));
  CHECK(cuLaunchCooperativeKernel(add, blocks + 1, 1, 1, 128, 1, 1, 0, stream, arguments) ==
        CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE);
  CHECK((fetch(words_at(wide), count) == Words(count, 101)));
  CHECK_OK(cuMemFree(wide));
}

TEST_CASE_METHOD(Module, "a launch on several devices may have only one") {
  CUDA_LAUNCH_PARAMS one{add, 2, 1, 1, 1, 1, 1, 0, stream, arguments};
  CHECK_OK(cuLaunchCooperativeKernelMultiDevice(&one, 1, 0));
  CHECK(read(3) == Words{101, 101, 0});
  CHECK(cuLaunchCooperativeKernelMultiDevice(&one, 0, 0) == CUDA_ERROR_INVALID_VALUE);
}

TEST_CASE_METHOD(Module, "a kernel node of the driver's runs with its last shape and arguments") {
  CUDA_KERNEL_NODE_PARAMS parameters{};
  parameters.func = add;
  parameters.gridDimX = parameters.gridDimY = parameters.gridDimZ = 1;
  parameters.blockDimX = parameters.blockDimY = parameters.blockDimZ = 1;
  parameters.kernelParams = arguments;
  CUgraphNode node = nullptr;
  REQUIRE_OK(cuGraphAddKernelNode(&node, graph, nullptr, 0, &parameters));
  parameters.gridDimX = 2;
  amount = 2;
  CHECK_OK(cuGraphKernelNodeSetParams(node, &parameters));
  amount = 3;
  instantiate();
  CHECK(run(3) == Words{102, 102, 0});
}
