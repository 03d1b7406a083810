// NVRTC, and the driver's modules, launches and graphs with what it makes.
#include <cuda_runtime_api.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>

#include "driver_support.h"

// NVRTC has to be told where CUDA's headers are. On AMD they are built in, and win over any such folder.
#ifndef TEST_TOOLKIT_HEADERS
#define TEST_TOOLKIT_HEADERS "/usr/local/cuda/include"
#endif

namespace {

using Words = std::vector<unsigned>;

constexpr const char* kKernels = R"(
  __device__ unsigned offset = 100;
  extern "C" __global__ void add(unsigned* out, unsigned amount) { out[threadIdx.x] += amount + offset; }
)";

const Program& kernels() {
  static const Program program(kKernels);
  static const nvrtcResult result = program.compile();
  INFO(program.log());
  REQUIRE_NVRTC(result);
  return program;
}

struct Probe : Driver {
  // Runs a kernel on 64 threads, and gives the first words of its memory.
  Words run(const Program& program, const char* name, size_t count) {
    CUmodule module = nullptr;
    CUfunction kernel = nullptr;
    void* arguments[] = {&memory};
    REQUIRE_DRIVER(cuModuleLoadData(&module, program.cubin().data()));
    REQUIRE_DRIVER(cuModuleGetFunction(&kernel, module, name));
    REQUIRE_DRIVER(cuLaunchKernel(kernel, 1, 1, 1, 64, 1, 1, 0, nullptr, arguments, nullptr));
    Words words = read(count);
    REQUIRE_DRIVER(cuModuleUnload(module));
    return words;
  }
};

struct Module : Driver {
  Module() {
    REQUIRE_DRIVER(cuModuleLoadData(&module, kernels().cubin().data()));
    REQUIRE_DRIVER(cuModuleGetFunction(&add, module, "add"));
  }
  ~Module() { cuModuleUnload(module); }

  // Runs a module's `add` on one word.
  unsigned use(CUmodule other) {
    CUfunction function = nullptr;
    REQUIRE_DRIVER(cuModuleGetFunction(&function, other, "add"));
    REQUIRE_DRIVER(cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
    const unsigned result = read(1)[0];
    REQUIRE_DRIVER(cuModuleUnload(other));
    return result;
  }

  CUmodule module = nullptr;
  CUfunction add = nullptr;
  unsigned amount = 1;
  void* arguments[2] = {&memory, &amount};
};

struct ScratchFile {
  explicit ScratchFile(const std::string& bytes) { std::ofstream(path, std::ios::binary) << bytes; }
  ScratchFile(const ScratchFile&) = delete;
  ~ScratchFile() { std::remove(path.c_str()); }
  std::string path = std::filesystem::temp_directory_path() / ("module-" + std::to_string(std::random_device()()));
};

}  // namespace

TEST_CASE_METHOD(Probe, "a kernel compiled at run time has 32-lane warps, options, headers and lowered names") {
  const Program program(R"(
    #include "own.h"
    unsigned twice(unsigned value) { return 2 * value; }
    template <int Lane> __global__ void probe(unsigned* out) {
      const unsigned votes = __ballot_sync(0xffffffff, threadIdx.x >= 36);
      unsigned sum = threadIdx.x;
      for (int bit = warpSize / 2; bit > 0; bit /= 2) sum += __shfl_xor_sync(0xffffffff, sum, bit);
      const unsigned all[] = {votes, sum, twice(warpSize), FROM_HEADER + FROM_OPTION, __vsubss4(0x80, 1), __CUDA_ARCH__ >= 700};
      for (int i = 0; i < 6 && threadIdx.x == Lane; ++i) out[i] = all[i];
    }
  )",
                        "#define FROM_HEADER 40");
  const char* lowered = nullptr;
  REQUIRE_NVRTC(nvrtcAddNameExpression(program.handle, "probe<40>"));
  CHECK(nvrtcGetLoweredName(program.handle, "probe<40>", &lowered) == NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION);
  const nvrtcResult result = program.compile({"-DFROM_OPTION=2", "--std=c++17", "--use_fast_math", "--fmad=false",
                                              "-default-device", "-lineinfo", "--maxrregcount=64"});
  INFO(program.log());
  REQUIRE_NVRTC(result);
  REQUIRE_NVRTC(nvrtcGetLoweredName(program.handle, "probe<40>", &lowered));
  CHECK(nvrtcAddNameExpression(program.handle, "probe<1>") == NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION);

  CHECK(run(program, lowered, 6) == Words{0xfffffff0, 1520, 64, 42, 0x80, 1});
}

TEST_CASE_METHOD(Probe, "a kernel compiled at run time with fast maths gets the intrinsics") {
  const Program program(R"(
    extern "C" __global__ void probe(unsigned* out) {
      volatile float base = -2, small = -95;
      out[0] = isnan(powf(base, -base));
      out[1] = __float_as_uint(expf(small));
    }
  )");
  const nvrtcResult result = program.compile({"--use_fast_math"});
  INFO(program.log());
  REQUIRE_NVRTC(result);
  CHECK(run(program, "probe", 2) == Words{1, 0});
}

TEST_CASE_METHOD(Probe, "a kernel compiled at run time may narrow, and define the atomics that CUDA lacks") {
  const Program program(R"(
    __device__ float atomicMax(float* address, float value) {
      return __int_as_float(atomicMax(reinterpret_cast<int*>(address), __float_as_int(value)));
    }
    extern "C" __global__ void probe(unsigned* out) {
      const int2 place = {threadIdx.x, blockIdx.x};
      atomicMax(reinterpret_cast<float*>(out), place.x + 1);
      atomicAdd(out + 1, 2);
    }
  )");
  const nvrtcResult result = program.compile({});
  INFO(program.log());
  REQUIRE_NVRTC(result);
  CHECK(run(program, "probe", 2) == Words{0x42800000, 128});
}

TEST_CASE_METHOD(Probe, "a kernel compiled at run time keeps the lanes of a work queue together") {
  const Program program(R"(
    extern "C" __global__ void probe(unsigned* out) {
      const int lane = threadIdx.x % 32;
      while (true) {
        unsigned job = 0;
        if (lane == 0) job = atomicAdd(out + 4 + threadIdx.x / 32, 1);
        job = __shfl_sync(0xffffffff, job, 0);
        if (job >= 4) break;
        unsigned sum = (job + 1) * lane;
        for (int distance = 16; distance > 0; distance /= 2) sum += __shfl_down_sync(0xffffffff, sum, distance);
        if (lane == 0) out[job] = sum;
      }
    }
  )");
  REQUIRE_NVRTC(program.compile());
  CHECK(run(program, "probe", 4) == Words{496, 992, 1488, 1984});
}

TEST_CASE_METHOD(Probe, "a kernel compiled at run time includes CUDA's device headers") {
  const Program program(R"(
    #include <cooperative_groups.h>
    #include <cooperative_groups/reduce.h>
    #include <cuComplex.h>
    #include <cuda_bf16.h>
    #include <cuda_fp16.h>
    #include <cuda_fp8.h>
    #include <math_constants.h>
    namespace cg = cooperative_groups;
    __device__ float2 operator*(float2 a, float b) { return make_float2(a.x * b, a.y * b); }
    extern "C" __global__ void probe(unsigned* out) {
      const auto tile = cg::tiled_partition<32>(cg::this_thread_block());
      assert(tile.size() == 32);
      const half own = threadIdx.x;
      const __half2 pair = __shfl_sync(0xffffffff, __halves2half2(own, own) * __float2half2_rn(2), 1);
      const __nv_bfloat16 narrow = __shfl_xor_sync(0xffffffff, __float2bfloat16(own), 1);
      const unsigned all[] = {cg::reduce(tile, threadIdx.x, cg::plus<unsigned>()), __half2uint_rn(pair.y),
                              __bfloat162uint_rn(narrow + narrow), __nv_fp8_e4m3(own).__x,
                              __float2half(CUDART_NAN_F) <= own, __float2uint_rn(cuCabsf(make_cuComplex(6, 8) * 0.5f))};
      for (int i = 0; i < 6 && threadIdx.x == 40; ++i) out[i] = all[i];
    }
  )");
  const nvrtcResult result =
      program.compile({"-I" TEST_TOOLKIT_HEADERS, "-I" TEST_TOOLKIT_HEADERS "/cccl", "--std=c++17"});
  INFO(program.log());
  REQUIRE_NVRTC(result);
  CHECK(run(program, "probe", 6) == Words{1520, 66, 82, 0x62, 0, 5});
}

TEST_CASE_METHOD(Probe, "a kernel compiled at run time multiplies matrices") {
  const Program program(R"(
    #include <mma.h>
    using namespace nvcuda::wmma;
    extern "C" __global__ void probe(unsigned* out) {
      __shared__ __align__(32) float products[2][256];
      const unsigned warp = threadIdx.x / 32;
      fragment<matrix_a, 16, 16, 16, half, row_major> a;
      fragment<matrix_b, 16, 16, 16, half, col_major> b;
      fragment<accumulator, 16, 16, 16, float> sums;
      fill_fragment(a, 2);
      fill_fragment(b, warp + 1);
      fill_fragment(sums, 1);
      mma_sync(sums, a, b, sums);
      store_matrix_sync(products[warp], sums, 16, mem_row_major);
      __syncwarp();
      if (threadIdx.x % 32 == 0) out[warp] = products[warp][100];
    }
  )");
  const nvrtcResult result = program.compile({"-I" TEST_TOOLKIT_HEADERS, "--std=c++17"});
  INFO(program.log());
  REQUIRE_NVRTC(result);
  CHECK(run(program, "probe", 2) == Words{33, 65});
}

TEST_CASE_METHOD(Driver, "NVRTC finds a header beside the source that it is told of") {
  const ScratchFile header("#define FROM_HEADER 1\n");
  const std::filesystem::path path = header.path;
  const std::string source = "#include \"" + path.filename().string() + "\"\nstatic_assert(FROM_HEADER, \"\");";
  nvrtcProgram program = nullptr;
  REQUIRE_NVRTC(
      nvrtcCreateProgram(&program, source.c_str(), (path.parent_path() / "a.cu").c_str(), 0, nullptr, nullptr));
  const char* const elsewhere = "--no-source-include";
  CHECK(nvrtcCompileProgram(program, 1, &elsewhere) == NVRTC_ERROR_COMPILATION);
  CHECK(nvrtcCompileProgram(program, 0, nullptr) == NVRTC_SUCCESS);
  REQUIRE_NVRTC(nvrtcDestroyProgram(&program));
}

TEST_CASE_METHOD(Driver, "NVRTC says what is wrong, and where") {
  const Program program("\n__global__ void broken() { missing_name; }");
  CHECK(program.compile({"--no-such-option"}) == NVRTC_ERROR_INVALID_OPTION);
  CHECK(program.log().find("--no-such-option") != std::string::npos);
  CHECK(program.compile() == NVRTC_ERROR_COMPILATION);
  const std::string log = program.log();
  INFO(log);
  CHECK(log.find("missing_name") != std::string::npos);
  CHECK((log.find("kernels.cu:2:") != std::string::npos || log.find("kernels.cu(2)") != std::string::npos));
  CHECK(std::string(nvrtcGetErrorString(NVRTC_ERROR_COMPILATION)) == "NVRTC_ERROR_COMPILATION");

  int major = 0, minor = 0;
  std::string name;
  REQUIRE_NVRTC(nvrtcVersion(&major, &minor));
  REQUIRE_NVRTC(nvrtcGetTypeName<std::pair<int, float>>(&name));
  int count = 0, capability = 0;
  REQUIRE_NVRTC(nvrtcGetNumSupportedArchs(&count));
  std::vector<int> supported(count);
  REQUIRE_NVRTC(nvrtcGetSupportedArchs(supported.data()));
  REQUIRE_DRIVER(cuDeviceGetAttribute(&capability, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 0));
  CHECK(std::count(supported.begin(), supported.end(), capability * 10) == 1);
  CHECK(major * 1000 + minor * 10 == CUDA_VERSION);
  CHECK(name.substr(0, name.find_last_not_of(' ') + 1) == "std::pair<int, float>");
}

TEST_CASE_METHOD(Module, "modules load from every form that NVRTC gives") {
  // The text must survive being kept as a C string.
  const std::string bytes = kernels().ptx();
  const std::string text(bytes.begin(), bytes.begin() + static_cast<std::ptrdiff_t>(bytes.find('\0')));
  CUmodule loaded = nullptr;
  SECTION("text in memory") {
    char log[64] = "stale";
    CUjit_option options[] = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
    void* values[] = {log, reinterpret_cast<void*>(sizeof log)};
    REQUIRE_DRIVER(cuModuleLoadDataEx(&loaded, text.c_str(), 2, options, values));
  }
  SECTION("text in a file") { REQUIRE_DRIVER(cuModuleLoad(&loaded, ScratchFile(text).path.c_str())); }
  SECTION("code in a file") { REQUIRE_DRIVER(cuModuleLoad(&loaded, ScratchFile(kernels().cubin()).path.c_str())); }
  SECTION("through the linker") {
    CUlinkState state = nullptr;
    void* image = nullptr;
    size_t size = 0;
    REQUIRE_DRIVER(cuLinkCreate(0, nullptr, nullptr, &state));
    REQUIRE_DRIVER(cuLinkAddFile(state, CU_JIT_INPUT_PTX, ScratchFile(text).path.c_str(), 0, nullptr, nullptr));
    REQUIRE_DRIVER(cuLinkComplete(state, &image, &size));
    REQUIRE_DRIVER(cuModuleLoadData(&loaded, image));
    REQUIRE_DRIVER(cuLinkDestroy(state));
  }
  CHECK(use(loaded) == 101);
}

TEST_CASE_METHOD(Module, "what is no module is refused") {
  CUmodule loaded = nullptr;
  CUfunction function = nullptr;
  CHECK(cuModuleLoad(&loaded, "no such file") == CUDA_ERROR_FILE_NOT_FOUND);
  CHECK(cuModuleLoadData(&loaded, "neither code nor PTX") != CUDA_SUCCESS);
  CHECK(cuModuleLoadData(&loaded, kernels().ptx().substr(0, 600).c_str()) != CUDA_SUCCESS);
  CHECK(cuModuleGetFunction(&function, module, "missing") == CUDA_ERROR_NOT_FOUND);
#ifdef __HIP_PLATFORM_AMD__
  const char* ptx = ".version 8.0\n.target sm_70\n.address_size 64\n.visible .entry nothing() { ret; }\n";
  const char* text = nullptr;
  CHECK(cuModuleLoadData(&loaded, ptx) == CUDA_ERROR_INVALID_PTX);
  CHECK(cuModuleLoad(&loaded, ScratchFile(ptx).path.c_str()) == CUDA_ERROR_INVALID_PTX);
  REQUIRE_DRIVER(cuGetErrorString(CUDA_ERROR_INVALID_PTX, &text));
  CHECK(std::string(text).find("PTX cannot run on an AMD GPU") != std::string::npos);
  std::string cubin = kernels().cubin();
  cubin[18] = static_cast<char>(190);
  CHECK(cuModuleLoadData(&loaded, cubin.data()) == CUDA_ERROR_NO_BINARY_FOR_GPU);
#endif
}

TEST_CASE_METHOD(Module, "functions are launched in every way") {
  struct {
    CUdeviceptr out;
    unsigned amount;
  } packed = {memory, 10};
  size_t size = sizeof packed.out + sizeof packed.amount;
  void* extra[] = {CU_LAUNCH_PARAM_BUFFER_SIZE, &size, CU_LAUNCH_PARAM_BUFFER_POINTER, &packed, nullptr};
  REQUIRE_DRIVER(cuLaunchKernel(add, 1, 1, 1, 1, 1, 1, 0, nullptr, nullptr, extra));
  CUlaunchAttribute cooperative = {};
  cooperative.id = CU_LAUNCH_ATTRIBUTE_COOPERATIVE;
  cooperative.value.cooperative = 1;
  CUlaunchConfig config = {1, 1, 1, 2, 1, 1, 0, nullptr, nullptr, 0};
  REQUIRE_DRIVER(cuLaunchKernelEx(&config, add, arguments, nullptr));
  config = {1, 1, 1, 3, 1, 1, 0, nullptr, &cooperative, 1};
  REQUIRE_DRIVER(cuLaunchKernelEx(&config, add, arguments, nullptr));
  CHECK(read(4) == Words{312, 202, 101, 0});
}

TEST_CASE_METHOD(Module, "functions answer questions") {
  const char* name = nullptr;
  int version = 0, major = 0, blocks = 0, threads = 0;
  CUfunctionLoadingState state = CU_FUNCTION_LOADING_STATE_UNLOADED;
  REQUIRE_DRIVER(cuFuncGetName(&name, add));
  REQUIRE_DRIVER(cuFuncLoad(add));
  REQUIRE_DRIVER(cuFuncIsLoaded(&state, add));
  REQUIRE_DRIVER(cuFuncGetAttribute(&version, CU_FUNC_ATTRIBUTE_BINARY_VERSION, add));
  REQUIRE_DRIVER(cuDeviceGetAttribute(&major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 0));
  CHECK((std::string(name) == "add" && state == CU_FUNCTION_LOADING_STATE_LOADED && version / 10 == major));
  CHECK(cuFuncSetCacheConfig(add, CU_FUNC_CACHE_PREFER_SHARED) == CUDA_SUCCESS);
  CHECK(cuFuncSetAttribute(add, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 40000) == CUDA_SUCCESS);
  CHECK(cuFuncSetAttribute(add, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 1 << 20) == CUDA_ERROR_INVALID_VALUE);
  const CUoccupancyB2DSize too_much_above_128 = [](int size) { return size > 128 ? size_t{1} << 20 : 0; };
  REQUIRE_DRIVER(cuOccupancyMaxPotentialBlockSize(&blocks, &threads, add, too_much_above_128, 0, 0));
  CHECK((blocks > 0 && threads == 128));
}

TEST_CASE_METHOD(Module, "libraries give kernels and variables to both APIs") {
  CUlibrary library = nullptr;
  CUkernel kernel = nullptr;
  CUfunction function = nullptr;
  CUdeviceptr offset = 0;
  size_t size = 0;
  const std::string code = kernels().cubin();
  REQUIRE_DRIVER(cuLibraryLoadData(&library, code.data(), nullptr, nullptr, 0, nullptr, nullptr, 0));
  REQUIRE_DRIVER(cuLibraryGetKernel(&kernel, library, "add"));
  REQUIRE_DRIVER(cuKernelGetFunction(&function, kernel));
  REQUIRE_DRIVER(cuLibraryGetGlobal(&offset, &size, library, "offset"));
  REQUIRE_DRIVER(cuMemsetD32(offset, 20, size / 4));
  REQUIRE_DRIVER(cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
  const cudaError_t launched = cudaLaunchKernel(static_cast<const void*>(kernel), 1, 2, arguments, 0, nullptr);
  CHECK(cudaGetLastError() == launched);
#if defined(CUDA_TO_HIP_ROCM) && CUDA_TO_HIP_ROCM < 700
  CHECK(launched == cudaErrorInvalidDeviceFunction);
  CHECK(read(3) == Words{21, 0, 0});
#else
  CHECK(launched == cudaSuccess);
  CHECK(read(3) == Words{42, 21, 0});
#endif

  CUmodule same = nullptr;
  CUfunction found = nullptr;
  int threads = 0;
  REQUIRE_DRIVER(cuLibraryGetModule(&same, library));
  REQUIRE_DRIVER(cuModuleGetFunction(&found, same, "add"));
  REQUIRE_DRIVER(cuKernelSetAttribute(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 40000, kernel, 0));
  REQUIRE_DRIVER(cuKernelGetAttribute(&threads, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, kernel, 0));
  CHECK((found == function && threads == 1024));
  REQUIRE_DRIVER(cuLibraryUnload(library));
}

TEST_CASE_METHOD(Module, "the driver builds graphs") {
  CUgraph graph = nullptr;
  CUgraphNode fill_node, kernel_node, copy_node;
  const CUDA_MEMSET_NODE_PARAMS fill = {memory, 0, 7, 4, 3, 1};
  CUDA_KERNEL_NODE_PARAMS kernel = {add, 1, 1, 1, 2, 1, 1, 0, arguments, nullptr, nullptr, nullptr};
  CUDA_MEMCPY3D copy = {};
  copy.srcMemoryType = copy.dstMemoryType = CU_MEMORYTYPE_DEVICE;
  copy.srcDevice = memory + 4;
  copy.dstDevice = memory + 16;
  copy.WidthInBytes = 8;
  copy.Height = copy.Depth = 1;
  REQUIRE_DRIVER(cuGraphCreate(&graph, 0));
  REQUIRE_DRIVER(cuGraphAddMemsetNode(&fill_node, graph, nullptr, 0, &fill, context));
  REQUIRE_DRIVER(cuGraphAddKernelNode(&kernel_node, graph, &fill_node, 1, &kernel));
  REQUIRE_DRIVER(cuGraphAddMemcpyNode(&copy_node, graph, &kernel_node, 1, &copy, context));

  CUDA_MEMSET_NODE_PARAMS read_fill = {};
  CUDA_KERNEL_NODE_PARAMS read_kernel = {};
  CUDA_MEMCPY3D read_copy = {};
  REQUIRE_DRIVER(cuGraphMemsetNodeGetParams(fill_node, &read_fill));
  REQUIRE_DRIVER(cuGraphKernelNodeGetParams(kernel_node, &read_kernel));
  REQUIRE_DRIVER(cuGraphMemcpyNodeGetParams(copy_node, &read_copy));
  CHECK((read_fill.dst == memory && read_fill.width == 3 && read_kernel.func == add && read_kernel.blockDimX == 2));
  CHECK((read_copy.dstDevice == memory + 16 && read_copy.WidthInBytes == 8));

  CUgraphExec executable = nullptr;
  CUDA_GRAPH_INSTANTIATE_PARAMS how = {0, nullptr, nullptr, CUDA_GRAPH_INSTANTIATE_ERROR};
  REQUIRE_DRIVER(cuGraphInstantiateWithParams(&executable, graph, &how));
  CHECK(how.result_out == CUDA_GRAPH_INSTANTIATE_SUCCESS);
  REQUIRE_DRIVER(cuGraphLaunch(executable, nullptr));
  CHECK(read(6) == Words{108, 108, 7, 0, 108, 7});
  kernel.blockDimX = 3;
  REQUIRE_DRIVER(cuGraphExecKernelNodeSetParams(executable, kernel_node, &kernel));
  REQUIRE_DRIVER(cuGraphLaunch(executable, nullptr));
  CHECK(read(2, 4) == Words{108, 108});

  CUDA_MEM_ALLOC_NODE_PARAMS allocation = {}, read_allocation = {};
  allocation.poolProps.allocType = CU_MEM_ALLOCATION_TYPE_PINNED;
  allocation.poolProps.location = {CU_MEM_LOCATION_TYPE_DEVICE, 0};
  allocation.bytesize = 64;
  CUgraphNode allocation_node;
  REQUIRE_DRIVER(cuGraphAddMemAllocNode(&allocation_node, graph, nullptr, 0, &allocation));
  REQUIRE_DRIVER(cuGraphMemAllocNodeGetParams(allocation_node, &read_allocation));
  CHECK((allocation.dptr != 0 && read_allocation.dptr == allocation.dptr));
  REQUIRE_DRIVER(cuGraphExecDestroy(executable));
  REQUIRE_DRIVER(cuGraphDestroy(graph));
}
