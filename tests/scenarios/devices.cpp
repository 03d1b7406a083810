// What a device says of itself, and its settings, through both APIs.
#include <cudaProfiler.h>

#include <cstring>

#include "scenario.h"

TEST_CASE_METHOD(Scenario, "the driver and the runtime describe the same device") {
  cudaDeviceProp properties{};
  REQUIRE_OK(cudaGetDeviceProperties(&properties, 0));
  int device = -1;
  CHECK_OK(cudaGetDevice(&device));
  CHECK(device == 0);
  int count = 0, driver_count = -1;
  CHECK_OK(cudaGetDeviceCount(&count));
  CHECK_OK(cuDeviceGetCount(&driver_count));
  CHECK(count == driver_count);

  char name[256] = "";
  CHECK_OK(cuDeviceGetName(name, sizeof name, 0));
  CHECK(std::string(name) == properties.name);
  CHECK(cuDeviceGetName(name, sizeof name, kNoSuchDevice) == CUDA_ERROR_INVALID_DEVICE);
  char start[4] = "";
  CHECK_OK(cuDeviceGetName(start, sizeof start, 0));
  CHECK(std::string(start, 3) == std::string(properties.name, 3));

  CUuuid uuid{};
  CHECK_OK(cuDeviceGetUuid(&uuid, 0));
  CHECK(std::memcmp(uuid.bytes, properties.uuid.bytes, sizeof uuid.bytes) == 0);
  CHECK(cuDeviceGetUuid(&uuid, kNoSuchDevice) == CUDA_ERROR_INVALID_DEVICE);

  size_t total = 0;
  CHECK_OK(cuDeviceTotalMem(&total, 0));
  CHECK(total == properties.totalGlobalMem);
  CHECK(cuDeviceTotalMem(&total, kNoSuchDevice) == CUDA_ERROR_INVALID_DEVICE);

  size_t by_driver = 0, by_runtime = 0;
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  CHECK_OK(cuDeviceGetTexture1DLinearMaxWidth(&by_driver, CU_AD_FORMAT_FLOAT, 1, 0));
  CHECK_OK(cudaDeviceGetTexture1DLinearMaxWidth(&by_runtime, &format, 0));
  CHECK(by_driver == by_runtime);
  CHECK(by_driver >= size_t{1} << 27);
}

TEST_CASE_METHOD(Scenario, "a device is found again by its place on the bus") {
  char by_runtime[32] = "", by_driver[32] = "";
  CHECK_OK(cudaDeviceGetPCIBusId(by_runtime, sizeof by_runtime, 0));
  CHECK_OK(cuDeviceGetPCIBusId(by_driver, sizeof by_driver, 0));
  CHECK(std::string(by_runtime) == by_driver);
  CHECK(std::strlen(by_runtime) == std::strlen("0000:00:00.0"));
  CHECK(cudaDeviceGetPCIBusId(by_runtime, sizeof by_runtime, kNoSuchDevice) == cudaErrorInvalidDevice);
  CHECK(cuDeviceGetPCIBusId(by_runtime, sizeof by_runtime, kNoSuchDevice) == CUDA_ERROR_INVALID_DEVICE);

  int device = -1;
  CHECK_OK(cudaDeviceGetByPCIBusId(&device, by_driver));
  CHECK(device == 0);
  device = -1;
  CHECK_OK(cuDeviceGetByPCIBusId(&device, by_driver));
  CHECK(device == 0);
  CHECK(cudaDeviceGetByPCIBusId(&device, "7fff:fe:1f.0") == cudaErrorInvalidDevice);
  CHECK(cuDeviceGetByPCIBusId(&device, "7fff:fe:1f.0") == CUDA_ERROR_INVALID_DEVICE);
  CHECK(cudaDeviceGetByPCIBusId(&device, "nonsense") == cudaErrorInvalidValue);
}

TEST_CASE_METHOD(Scenario, "a device is not its own peer") {
  int answer = -1;
  CHECK_OK(cudaDeviceCanAccessPeer(&answer, 0, 0));
  CHECK(answer == 0);
  answer = -1;
  CHECK_OK(cuDeviceCanAccessPeer(&answer, 0, 0));
  CHECK(answer == 0);
  CHECK(cudaDeviceCanAccessPeer(&answer, 0, kNoSuchDevice) == cudaErrorInvalidDevice);
  CHECK(cuDeviceCanAccessPeer(&answer, 0, kNoSuchDevice) == CUDA_ERROR_INVALID_DEVICE);
  CHECK(cudaDeviceGetP2PAttribute(&answer, cudaDevP2PAttrAccessSupported, 0, 0) == cudaErrorInvalidDevice);
  CHECK(cuDeviceGetP2PAttribute(&answer, CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED, 0, 0) == CUDA_ERROR_INVALID_DEVICE);
  CHECK(cudaDeviceDisablePeerAccess(kNoSuchDevice) == cudaErrorInvalidDevice);
}

TEST_CASE_METHOD(Scenario, "free memory falls by what is allocated") {
  constexpr size_t kBytes = 64 << 20;
  size_t before = 0, after = 0, total = 0, total_by_driver = 0;
  void* block = nullptr;
  CHECK_OK(cudaMemGetInfo(&before, &total));
  REQUIRE_OK(cudaMalloc(&block, kBytes));
  CHECK_OK(cuMemGetInfo(&after, &total_by_driver));
  CHECK(before <= total);
  CHECK(total_by_driver == total);
  CHECK(after + kBytes <= before);
  CHECK_OK(cudaFree(block));
}

TEST_CASE_METHOD(Scenario, "the way of waiting is set and read through either API") {
  unsigned flags = 0;
  CHECK_OK(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync));
  CHECK_OK(cudaGetDeviceFlags(&flags));
  CHECK((flags & cudaDeviceScheduleMask) == cudaDeviceScheduleBlockingSync);
  CHECK_OK(cuCtxSetFlags(CU_CTX_SCHED_YIELD));
  CHECK_OK(cuCtxGetFlags(&flags));
  CHECK((flags & CU_CTX_SCHED_MASK) == CU_CTX_SCHED_YIELD);
  CHECK(cudaSetDeviceFlags(cudaDeviceScheduleSpin | cudaDeviceScheduleYield) == cudaErrorInvalidValue);
  CHECK(cudaGetDeviceFlags(nullptr) == cudaErrorInvalidValue);
  CHECK_OK(cudaSetDeviceFlags(cudaDeviceScheduleAuto));
}

TEST_CASE_METHOD(Scenario, "a limit that the driver sets is the runtime's too") {
  size_t first = 0, limit = 0;
  CHECK_OK(cuCtxGetLimit(&first, CU_LIMIT_STACK_SIZE));
  CHECK_OK(cuCtxSetLimit(CU_LIMIT_STACK_SIZE, 2048));
  CHECK_OK(cuCtxGetLimit(&limit, CU_LIMIT_STACK_SIZE));
  CHECK(limit == 2048);
  CHECK_OK(cudaDeviceGetLimit(&limit, cudaLimitStackSize));
  CHECK(limit == 2048);
  CHECK(cuCtxGetLimit(nullptr, CU_LIMIT_STACK_SIZE) == CUDA_ERROR_INVALID_VALUE);
  CHECK_OK(cuCtxSetLimit(CU_LIMIT_STACK_SIZE, first));
}

TEST_CASE_METHOD(Scenario, "hints about caches and profiling are accepted, and leave memory alone") {
  write({1, 2});
  CHECK_OK(cuProfilerStart());
  CHECK_OK(cudaDeviceSetCacheConfig(cudaFuncCachePreferShared));
  CHECK_OK(cuCtxSetCacheConfig(CU_FUNC_CACHE_PREFER_NONE));
  cudaFuncCache cache = cudaFuncCachePreferL1;
  CUfunc_cache driver_cache = CU_FUNC_CACHE_PREFER_L1;
  CHECK_OK(cudaDeviceGetCacheConfig(&cache));
  CHECK_OK(cuCtxGetCacheConfig(&driver_cache));
  CHECK(cache == cudaFuncCachePreferNone);
  CHECK(driver_cache == CU_FUNC_CACHE_PREFER_NONE);

  CHECK_OK(cudaDeviceSetSharedMemConfig(cudaSharedMemBankSizeFourByte));
  CHECK_OK(cuCtxSetSharedMemConfig(CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE));
  cudaSharedMemConfig banks = cudaSharedMemBankSizeEightByte;
  CUsharedconfig driver_banks = CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE;
  CHECK_OK(cudaDeviceGetSharedMemConfig(&banks));
  CHECK_OK(cuCtxGetSharedMemConfig(&driver_banks));
  CHECK(banks == cudaSharedMemBankSizeFourByte);
  CHECK(driver_banks == CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE);

  CHECK_OK(cuCtxResetPersistingL2Cache());
  CHECK_OK(cuProfilerStop());
  CHECK(read(2) == Words{1, 2});
}

TEST_CASE_METHOD(Scenario, "the primary context outlives a release while others hold it") {
  CUcontext again = nullptr;
  write({7});
  REQUIRE_OK(cuDevicePrimaryCtxRetain(&again, 0));
  CHECK(again == context);
  CHECK_OK(cuDevicePrimaryCtxRelease(0));
  CHECK(read(1) == Words{7});
  CHECK(cuDevicePrimaryCtxRelease(kNoSuchDevice) == CUDA_ERROR_INVALID_DEVICE);
}

TEST_CASE_METHOD(Scenario, "a context that is made by the versioned name becomes current") {
  CUcontext made = nullptr, current = nullptr;
  REQUIRE_OK(cuCtxCreate_v4(&made, nullptr, 0, 0));
  CHECK_OK(cuCtxGetCurrent(&current));
  CHECK(current == made);
  CHECK_OK(cuCtxDestroy(made));
  CHECK(cuCtxCreate_v4(&made, nullptr, 0, kNoSuchDevice) == CUDA_ERROR_INVALID_DEVICE);
}

TEST_CASE_METHOD(Scenario, "the runtime finds a driver function by its name") {
  void* found = nullptr;
  cudaDriverEntryPointQueryResult result = cudaDriverEntryPointSymbolNotFound;
  CHECK_OK(cudaGetDriverEntryPoint("cuMemsetD32", &found, cudaEnableDefault, &result));
  CHECK(result == cudaDriverEntryPointSuccess);
  REQUIRE(found != nullptr);
  CHECK_OK(reinterpret_cast<CUresult (*)(CUdeviceptr, unsigned, size_t)>(found)(memory, 5, 2));
  CHECK(read(3) == Words{5, 5, 0});
  CHECK_OK(cudaGetDriverEntryPoint("cuNoSuchFunction", &found, cudaEnableDefault, &result));
  CHECK(result == cudaDriverEntryPointSymbolNotFound);
  CHECK(found == nullptr);
}

#if !defined(CUDA_TO_HIP_ROCM) || CUDA_TO_HIP_ROCM >= 702
TEST_CASE("a new thread takes the first of the valid devices") {
  int devices[] = {0, kNoSuchDevice};
  int device = -1;
  cudaError_t missing = cudaSuccess, first = cudaErrorUnknown;
  std::thread([&] {
    missing = cudaSetValidDevices(devices + 1, 1);
    first = cudaSetValidDevices(devices, 1);
    cudaGetDevice(&device);
  }).join();
  CHECK(missing == cudaErrorInvalidDevice);
  CHECK_OK(first);
  CHECK(device == 0);
}
#endif
