// Pinned, managed and mapped memory, and pools.
#include "scenario.h"

namespace {

constexpr size_t kPage = 1 << 16;
constexpr size_t kMegabyte = 1 << 20;
constexpr cudaMemLocation kDevice{cudaMemLocationTypeDevice, 0};
constexpr CUmemLocation kDriverDevice{CU_MEM_LOCATION_TYPE_DEVICE, 0};

struct alignas(kPage) Page {
  unsigned words[kPage / 4];
};

struct Managed : Scenario {
  Managed() {
    REQUIRE_OK(cuMemAllocManaged(&managed, bytes, CU_MEM_ATTACH_GLOBAL));
    words_at(managed)[0] = 11;
  }
  ~Managed() { cuMemFree(managed); }

  int range_attribute(CUmem_range_attribute attribute) const {
    int value = 99;
    CHECK_OK(cuMemRangeGetAttribute(&value, sizeof value, attribute, managed, bytes));
    return value;
  }

  CUdeviceptr managed = 0;
  size_t bytes = kPage;
};

}  // namespace

TEST_CASE_METHOD(Scenario, "the device writes to the driver's pinned memory") {
  void *plain = nullptr, *mapped = nullptr;
  REQUIRE_OK(cuMemAllocHost(&plain, 64));
  REQUIRE_OK(cuMemHostAlloc(&mapped, 64, CU_MEMHOSTALLOC_DEVICEMAP | CU_MEMHOSTALLOC_PORTABLE));
  unsigned flags = 0;
  CHECK_OK(cuMemHostGetFlags(&flags, mapped));
  CHECK(flags == CU_MEMHOSTALLOC_DEVICEMAP);
  CHECK_OK(cudaHostGetFlags(&flags, mapped));
  CHECK(flags == cudaHostAllocMapped);
  CHECK_OK(cudaHostGetFlags(&flags, plain));
  CHECK(flags == cudaHostAllocMapped);
  CHECK(cudaHostGetFlags(&flags, &flags) == cudaErrorInvalidValue);
  CHECK(cuMemHostGetFlags(&flags, &flags) == CUDA_ERROR_INVALID_VALUE);

  CUdeviceptr seen = 0;
  CHECK(cuMemHostGetDevicePointer(&seen, &flags, 0) == CUDA_ERROR_INVALID_VALUE);
  REQUIRE_OK(cuMemHostGetDevicePointer(&seen, mapped, 0));
  CHECK_OK(cuMemsetD32Async(seen, 6, 16, stream));
  CHECK_OK(cuMemcpyAsync(address_of(plain), seen, 64, stream));
  CHECK_OK(cuStreamSynchronize(stream));
  CHECK(static_cast<unsigned*>(plain)[15] == 6);
  CHECK_OK(cuMemFreeHost(plain));
  CHECK_OK(cuMemFreeHost(mapped));
  CHECK(cuMemFreeHost(&flags) == CUDA_ERROR_INVALID_VALUE);
}

TEST_CASE_METHOD(Scenario, "the program's own memory is registered once, and released once") {
  std::vector<Page> pages(1);
  unsigned* own = pages[0].words;
  void* seen = nullptr;
  REQUIRE_OK(cudaHostRegister(own, kPage, cudaHostRegisterMapped));
  CHECK(cudaHostRegister(own, kPage, cudaHostRegisterMapped) == cudaErrorHostMemoryAlreadyRegistered);
  REQUIRE_OK(cudaHostGetDevicePointer(&seen, own, 0));
  CHECK_OK(cudaMemsetAsync(seen, 1, 4, stream));
  CHECK_OK(cudaStreamSynchronize(stream));
  CHECK(own[0] == 0x01010101);
  CHECK_OK(cudaHostUnregister(own));
  CHECK(cudaHostUnregister(own) == cudaErrorHostMemoryNotRegistered);
  CHECK(cudaHostRegister(nullptr, kPage, 0) == cudaErrorInvalidValue);

  REQUIRE_OK(cuMemHostRegister(own, kPage, CU_MEMHOSTREGISTER_DEVICEMAP));
  unsigned type = 0;
  CHECK_OK(cuPointerGetAttribute(&type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, address_of(own)));
  CHECK(type == CU_MEMORYTYPE_HOST);
  CHECK_OK(cuMemHostUnregister(own));
  CHECK(cuMemHostUnregister(own) == CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED);
}

TEST_CASE_METHOD(Scenario, "an allocation remembers that its copies are synchronous") {
  const unsigned on = 1;
  unsigned value = 0;
  CHECK_OK(cuPointerSetAttribute(&on, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, memory));
  CHECK_OK(cuPointerGetAttribute(&value, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, memory));
  CHECK(value == 1);
  CHECK(cuPointerSetAttribute(&on, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, memory) == CUDA_ERROR_INVALID_VALUE);
}

TEST_CASE_METHOD(Managed, "advice about managed memory is read back") {
  CHECK(range_attribute(CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY) == 0);
  CHECK(range_attribute(CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION) == CU_DEVICE_INVALID);
  CHECK_OK(cuMemAdvise(managed, bytes, CU_MEM_ADVISE_SET_READ_MOSTLY, kDriverDevice));
  CHECK_OK(cuMemAdvise_v2(managed, bytes, CU_MEM_ADVISE_SET_PREFERRED_LOCATION, kDriverDevice));

  int mostly = 0, preferred = 99;
  void* values[] = {&mostly, &preferred};
  size_t sizes[] = {4, 4};
  CUmem_range_attribute asked[] = {CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY, CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION};
  CHECK_OK(cuMemRangeGetAttributes(values, sizes, asked, 2, managed, bytes));
  CHECK(mostly == 1);
  CHECK(preferred == 0);

  CHECK_OK(cuMemAdvise(managed, bytes, CU_MEM_ADVISE_UNSET_READ_MOSTLY, kDriverDevice));
  cudaMemRangeAttribute runtime_asked[] = {cudaMemRangeAttributeReadMostly, cudaMemRangeAttributePreferredLocation};
  CHECK_OK(cudaMemRangeGetAttributes(values, sizes, runtime_asked, 2, words_at(managed), bytes));
  CHECK(mostly == 0);
  CHECK(preferred == 0);
  CHECK(cuMemRangeGetAttribute(&mostly, 2, asked[0], managed, bytes) == CUDA_ERROR_INVALID_VALUE);
  CHECK(cuMemAdvise(managed, 0, CU_MEM_ADVISE_SET_READ_MOSTLY, kDriverDevice) == CUDA_ERROR_INVALID_VALUE);
}

TEST_CASE_METHOD(Managed, "managed memory keeps its contents as it moves") {
  CUmemLocation host{CU_MEM_LOCATION_TYPE_HOST, 0}, device = kDriverDevice;
  const auto last_place = [&] {
    CHECK_OK(cuStreamSynchronize(stream));
    return range_attribute(CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION);
  };
  CHECK_OK(cuMemPrefetchAsync(managed, bytes, device, 0, stream));
  CHECK(last_place() == 0);
  CHECK_OK(cuMemPrefetchAsync_v2(managed, bytes, host, 0, stream));
  CHECK(last_place() == CU_DEVICE_CPU);
  size_t first = 0;
  CHECK_OK(cuMemPrefetchBatchAsync(&managed, &bytes, 1, &device, &first, 1, 0, stream));
  CHECK(last_place() == 0);
  CHECK_OK(cuStreamAttachMemAsync(stream, managed, 0, CU_MEM_ATTACH_SINGLE));
  CHECK_OK(cuMemcpyAsync(memory, managed, 4, stream));
  CHECK(read(1) == Words{11});

  CUdeviceptr none = 0;
  CHECK(cuMemAllocManaged(&none, 4, 0) == CUDA_ERROR_INVALID_VALUE);
  CHECK(cuStreamAttachMemAsync(stream, memory, 0, CU_MEM_ATTACH_SINGLE) == CUDA_ERROR_INVALID_VALUE);
}

TEST_CASE_METHOD(Managed, "managed memory that is discarded can be written again") {
  void* pointer = words_at(managed);
  cudaMemLocation device = kDevice;
  CUmemLocation driver_device = kDriverDevice;
  size_t first = 0;
  const auto holds = [&](unsigned value) {
    CHECK_OK(cuMemsetD32Async(managed, value, 1, stream));
    return fetch(pointer, 1) == Words{value};
  };
  CHECK_OK(cudaMemDiscardBatchAsync(&pointer, &bytes, 1, 0, stream));
  CHECK(holds(1));
  CHECK_OK(cuMemDiscardBatchAsync(&managed, &bytes, 1, 0, stream));
  CHECK(holds(2));
  CHECK_OK(cudaMemDiscardAndPrefetchBatchAsync(&pointer, &bytes, 1, &device, &first, 1, 0, stream));
  CHECK(holds(3));
  CHECK_OK(cuMemDiscardAndPrefetchBatchAsync(&managed, &bytes, 1, &driver_device, &first, 1, 0, stream));
  CHECK(holds(4));
}

TEST_CASE_METHOD(Scenario, "a mapped address leads back to its allocation") {
  CUmemAllocationProp wanted{};
  wanted.type = CU_MEM_ALLOCATION_TYPE_PINNED;
  wanted.location = kDriverDevice;
  size_t bytes = 0;
  CUmemGenericAllocationHandle handle = 0, found = 0;
  CUdeviceptr address = 0;
  REQUIRE_OK(cuMemGetAllocationGranularity(&bytes, &wanted, CU_MEM_ALLOC_GRANULARITY_MINIMUM));
  REQUIRE_OK(cuMemCreate(&handle, bytes, &wanted, 0));
  REQUIRE_OK(cuMemAddressReserve(&address, bytes, 0, 0, 0));
  REQUIRE_OK(cuMemMap(address, bytes, 0, handle, 0));
  const CUmemAccessDesc access{kDriverDevice, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  CHECK_OK(cuMemSetAccess(address, bytes, &access, 1));
  unsigned long long flags = 0;
  CHECK_OK(cuMemGetAccess(&flags, &kDriverDevice, address));
  CHECK(flags == CU_MEM_ACCESS_FLAGS_PROT_READWRITE);

  CUmemAllocationProp properties{};
  CHECK_OK(cuMemGetAllocationPropertiesFromHandle(&properties, handle));
  CHECK(properties.type == CU_MEM_ALLOCATION_TYPE_PINNED);
  CHECK(properties.location.type == CU_MEM_LOCATION_TYPE_DEVICE);
  CHECK(cuMemRetainAllocationHandle(&found, words) == CUDA_ERROR_INVALID_VALUE);
  CHECK_OK(cuMemRetainAllocationHandle(&found, words_at(address)));
  CHECK(found == handle);
  CHECK_OK(cuMemRelease(found));
  CHECK_OK(cuMemsetD32(address, 8, 1));
  CHECK(fetch(words_at(address), 1) == Words{8});
  CHECK_OK(cuMemUnmap(address, bytes));
  CHECK_OK(cuMemRelease(handle));
  CHECK_OK(cuMemAddressFree(address, bytes));
}

TEST_CASE_METHOD(Scenario, "a pool of the runtime's counts what it lends, and keeps it until it is trimmed") {
  cudaMemPoolProps properties{};
  cudaMemPool_t pool = nullptr, usual = nullptr, current = nullptr;
  properties.location = kDevice;
  CHECK(cudaMemPoolCreate(&pool, &properties) == cudaErrorInvalidValue);
  properties.allocType = cudaMemAllocationTypePinned;
  REQUIRE_OK(cudaMemPoolCreate(&pool, &properties));
  const auto attribute = [&](cudaMemPoolAttr which) {
    uint64_t value = 99;
    CHECK_OK(cudaStreamSynchronize(stream));
    CHECK_OK(cudaMemPoolGetAttribute(pool, which, &value));
    return value;
  };
  uint64_t keep = UINT64_MAX;
  CHECK(attribute(cudaMemPoolAttrReleaseThreshold) == 0);
  CHECK_OK(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &keep));
  CHECK(attribute(cudaMemPoolAttrReleaseThreshold) == keep);
  CHECK(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrUsedMemCurrent, &keep) == cudaErrorInvalidValue);

  cudaMemAccessDesc access{kDevice, cudaMemAccessFlagsProtReadWrite};
  cudaMemAccessFlags flags = cudaMemAccessFlagsProtNone;
  CHECK_OK(cudaMemPoolSetAccess(pool, &access, 1));
  CHECK_OK(cudaMemPoolGetAccess(&flags, pool, &access.location));
  CHECK(flags == cudaMemAccessFlagsProtReadWrite);

  void *first = nullptr, *second = nullptr;
  REQUIRE_OK(cudaMallocFromPoolAsync(&first, kMegabyte, pool, stream));
  CHECK_OK(cudaDeviceGetDefaultMemPool(&usual, 0));
  CHECK_OK(cudaDeviceSetMemPool(0, pool));
  CHECK_OK(cudaDeviceGetMemPool(&current, 0));
  CHECK(current == pool);
  REQUIRE_OK(cudaMallocAsync(&second, kMegabyte, stream));
  CHECK_OK(cudaDeviceSetMemPool(0, usual));
  CHECK(attribute(cudaMemPoolAttrUsedMemCurrent) == 2 * kMegabyte);
  CHECK_OK(cudaMemsetAsync(first, 2, 4, stream));
  CHECK(fetch(first, 1) == Words{0x02020202});

  CHECK_OK(cudaFreeAsync(first, stream));
  CHECK_OK(cudaFreeAsync(second, stream));
  CHECK(attribute(cudaMemPoolAttrUsedMemCurrent) == 0);
  CHECK(attribute(cudaMemPoolAttrUsedMemHigh) == 2 * kMegabyte);
  CHECK(attribute(cudaMemPoolAttrReservedMemCurrent) >= 2 * kMegabyte);
  CHECK_OK(cudaMemPoolTrimTo(pool, 0));
  CHECK(attribute(cudaMemPoolAttrReservedMemCurrent) == 0);
  CHECK_OK(cudaMemPoolDestroy(pool));
  CHECK(cudaMemPoolDestroy(usual) == cudaErrorInvalidValue);
}

TEST_CASE_METHOD(Scenario, "a pool of the driver's serves its device until it is destroyed") {
  CUmemPoolProps properties{};
  properties.allocType = CU_MEM_ALLOCATION_TYPE_PINNED;
  properties.location = kDriverDevice;
  CUmemoryPool pool = nullptr, usual = nullptr, current = nullptr;
  REQUIRE_OK(cuMemPoolCreate(&pool, &properties));
  CHECK_OK(cuDeviceGetDefaultMemPool(&usual, 0));
  CHECK_OK(cuMemGetDefaultMemPool(&current, &properties.location, properties.allocType));
  CHECK(current == usual);
  CHECK_OK(cuDeviceSetMemPool(0, pool));
  CHECK_OK(cuMemGetMemPool(&current, &properties.location, properties.allocType));
  CHECK(current == pool);
  CHECK_OK(cuMemSetMemPool(&properties.location, properties.allocType, usual));
  CHECK_OK(cuDeviceGetMemPool(&current, 0));
  CHECK(current == usual);

  const CUmemAccessDesc access{kDriverDevice, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  CUmemAccess_flags flags = CU_MEM_ACCESS_FLAGS_PROT_NONE;
  CHECK_OK(cuMemPoolSetAccess(pool, &access, 1));
  CHECK_OK(cuMemPoolGetAccess(&flags, pool, &properties.location));
  CHECK(flags == CU_MEM_ACCESS_FLAGS_PROT_READWRITE);

  const auto attribute = [&](CUmemPool_attribute which) {
    cuuint64_t value = 99;
    CHECK_OK(cuStreamSynchronize(stream));
    CHECK_OK(cuMemPoolGetAttribute(pool, which, &value));
    return value;
  };
  cuuint64_t keep = UINT64_MAX;
  CUdeviceptr own = 0, other = 0;
  CHECK_OK(cuMemPoolSetAttribute(pool, CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, &keep));
  REQUIRE_OK(cuMemAllocFromPoolAsync(&own, kMegabyte, pool, stream));
  REQUIRE_OK(cuMemAllocAsync(&other, kMegabyte, stream));
  CHECK(attribute(CU_MEMPOOL_ATTR_USED_MEM_CURRENT) == kMegabyte);
  CHECK_OK(cuMemsetD32Async(own, 5, 1, stream));
  CHECK_OK(cuMemcpyAsync(other, own, 4, stream));
  CHECK_OK(cuMemcpyAsync(memory, other, 4, stream));
  CHECK_OK(cuMemFreeAsync(own, stream));
  CHECK_OK(cuMemFreeAsync(other, stream));
  CHECK(read(1) == Words{5});
  CHECK(attribute(CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT) >= kMegabyte);
  CHECK_OK(cuMemPoolTrimTo(pool, 0));
  CHECK(attribute(CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT) == 0);

  CHECK_OK(cuDeviceSetMemPool(0, pool));
  CHECK_OK(cuMemPoolDestroy(pool));
  CHECK_OK(cuDeviceGetMemPool(&current, 0));
  CHECK(current == usual);
}
