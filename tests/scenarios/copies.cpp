// Fills and copies, each of which must touch its own bytes and no others.
#include "scenario.h"

namespace {

// Two words of each of two rows, in rows of four words.
template <class Copy>
Copy two_rows(CUdeviceptr to, CUdeviceptr from) {
  Copy copy{};
  copy.srcMemoryType = copy.dstMemoryType = CU_MEMORYTYPE_DEVICE;
  copy.srcDevice = from;
  copy.dstDevice = to;
  copy.srcPitch = 16;
  copy.dstPitch = 8;
  copy.srcXInBytes = 4;
  copy.WidthInBytes = 8;
  copy.Height = 2;
  return copy;
}

// The same of each of two slices.
template <class Copy>
Copy two_slices(CUdeviceptr to, CUdeviceptr from) {
  Copy copy = two_rows<Copy>(to, from);
  copy.srcHeight = 3;
  copy.dstHeight = copy.Depth = 2;
  return copy;
}

}  // namespace

TEST_CASE_METHOD(Scenario, "the driver fills bytes and half words") {
  CHECK_OK(cuMemsetD8(memory + 1, 0xab, 2));
  CHECK_OK(cuMemsetD16(memory + 6, 0x1234, 2));
  CHECK_OK(cuMemsetD8Async(memory + 12, 0xcd, 3, stream));
  CHECK_OK(cuMemsetD16Async(memory + 16, 0x5678, 3, stream));
  CHECK(read(7) == Words{0x00abab00, 0x12340000, 0x1234, 0xcdcdcd, 0x56785678, 0x5678, 0});
  CHECK(cuMemsetD16(memory + 1, 0, 1) == CUDA_ERROR_INVALID_VALUE);
  CHECK(cuMemsetD32Async(memory + 2, 0, 1, stream) == CUDA_ERROR_INVALID_VALUE);
  CHECK(cuMemsetD8(0, 0, 1) == CUDA_ERROR_INVALID_VALUE);
}

TEST_CASE_METHOD(Scenario, "the driver fills rows, and leaves what lies between them") {
  CHECK_OK(cuMemsetD2D8Async(memory, 8, 0x11, 3, 2, stream));
  CHECK_OK(cuMemsetD2D16(memory + 16, 8, 0x2233, 3, 2));
  CHECK_OK(cuMemsetD2D32Async(memory + 32, 8, 0x44556677, 1, 2, stream));
  CHECK(read(4) == Words{0x111111, 0, 0x111111, 0});
  CHECK(read(4, 4) == Words{0x22332233, 0x2233, 0x22332233, 0x2233});
  CHECK(read(5, 8) == Words{0x44556677, 0, 0x44556677, 0, 0});
  CHECK(cuMemsetD2D32Async(memory, 4, 0, 2, 2, stream) == CUDA_ERROR_INVALID_VALUE);
}

TEST_CASE_METHOD(Scenario, "the runtime fills rows and slices with the low byte of its value") {
  CHECK_OK(cudaMemset2D(words, 8, 0x101, 3, 2));
  CHECK_OK(cudaMemset2DAsync(words + 4, 8, 2, 5, 2, stream));
  CHECK(read(9) == Words{0x010101, 0, 0x010101, 0, 0x02020202, 2, 0x02020202, 2, 0});
  CHECK(cudaMemset2D(words, 4, 0, 8, 2) == cudaErrorInvalidValue);
  CHECK_OK(cudaMemset2D(words, 8, 0, 0, 2));

  // One row of each slice of two.
  const cudaExtent extent = make_cudaExtent(1, 1, 2);
  CHECK_OK(cudaMemset3D(make_cudaPitchedPtr(words + 16, 8, 8, 2), 3, extent));
  CHECK_OK(cudaMemset3DAsync(make_cudaPitchedPtr(words + 24, 8, 8, 2), 4, extent, stream));
  CHECK(read(8, 16) == Words{3, 0, 0, 0, 3, 0, 0, 0});
  CHECK(read(8, 24) == Words{4, 0, 0, 0, 4, 0, 0, 0});
}

TEST_CASE_METHOD(Scenario, "a pitched allocation has room for each of its rows") {
  CUdeviceptr rows = 0;
  size_t pitch = 0;
  CHECK(cuMemAllocPitch(&rows, &pitch, 100, 3, 3) == CUDA_ERROR_INVALID_VALUE);
  REQUIRE_OK(cuMemAllocPitch(&rows, &pitch, 100, 3, 4));
  CHECK(pitch >= 100);
  CHECK(pitch % 128 == 0);
  CHECK_OK(cuMemsetD2D32(rows, pitch, 7, 25, 3));
  CHECK(fetch(words_at(rows + 2 * pitch), 25) == Words(25, 7));
  CHECK_OK(cuMemFree(rows));

  cudaPitchedPtr box{};
  const cudaExtent extent = make_cudaExtent(100, 3, 2);
  REQUIRE_OK(cudaMalloc3D(&box, extent));
  CHECK(box.pitch >= 100);
  CHECK(box.xsize == 100);
  CHECK(box.ysize == 3);
  CHECK_OK(cudaMemset3D(box, 1, extent));
  CHECK(fetch(static_cast<char*>(box.ptr) + 5 * box.pitch, 25) == Words(25, 0x01010101));
  CHECK_OK(cudaFree(box.ptr));
}

TEST_CASE_METHOD(Scenario, "words pass through a chain of copies in the order of their stream") {
  Words sent = counting(4), received(4);
  CHECK_OK(cuMemcpyHtoDAsync(memory, sent.data(), 16, stream));
  sent.assign(4, 0);
  CHECK_OK(cuMemcpyDtoDAsync(memory + 16, memory, 16, stream));
  CHECK_OK(cuMemcpyPeerAsync(memory + 32, context, memory + 16, context, 16, stream));
  CHECK_OK(cuMemcpyDtoHAsync(received.data(), memory + 32, 16, stream));
  CHECK_OK(cuStreamSynchronize(stream));
  CHECK(received == counting(4));
  CHECK(cuMemcpyDtoDAsync(0, memory, 4, stream) == CUDA_ERROR_INVALID_VALUE);

  CHECK_OK(cudaMemcpyPeer(words + 12, 0, words + 1, 0, 8));
  CHECK(read(3, 12) == Words{2, 3, 0});
  CHECK(cudaMemcpyPeer(words + 12, kNoSuchDevice, words, 0, 8) == cudaErrorInvalidDevice);
}

TEST_CASE_METHOD(Scenario, "a batch makes each of its copies") {
  write(counting(4));
  CUdeviceptr to[] = {memory + 16, memory + 24}, from[] = {memory + 12, memory};
  size_t sizes[] = {4, 8}, first = 0;
  CUmemcpyAttributes attributes{};
  attributes.srcAccessOrder = CU_MEMCPY_SRC_ACCESS_ORDER_STREAM;
  CHECK_OK(cuMemcpyBatchAsync(to, from, sizes, 2, &attributes, &first, 1, stream));
  CHECK(read(5, 4) == Words{4, 0, 1, 2, 0});
}

TEST_CASE_METHOD(Scenario, "a rectangle is cut out of wider rows") {
  write(counting(8));
  CUDA_MEMCPY2D copy = two_rows<CUDA_MEMCPY2D>(memory + 64, memory);
  CHECK_OK(cuMemcpy2DUnaligned(&copy));
  copy.dstY = 2;
  CHECK_OK(cuMemcpy2DAsync(&copy, stream));
  CHECK(read(9, 16) == Words{2, 3, 6, 7, 2, 3, 6, 7, 0});
  copy.dstPitch = 4;
  CHECK(cuMemcpy2DAsync(&copy, stream) == CUDA_ERROR_INVALID_VALUE);
}

TEST_CASE_METHOD(Scenario, "a box is cut out of larger slices") {
  const Words box{2, 3, 6, 7, 14, 15, 18, 19, 0};
  write(counting(24));
  const CUDA_MEMCPY3D copy = two_slices<CUDA_MEMCPY3D>(memory + 4 * 32, memory);
  CHECK_OK(cuMemcpy3D(&copy));
  CHECK(read(9, 32) == box);

  CUDA_MEMCPY3D_PEER peer = two_slices<CUDA_MEMCPY3D_PEER>(memory + 4 * 48, memory);
  peer.srcContext = peer.dstContext = context;
  CHECK_OK(cuMemcpy3DPeer(&peer));
  CHECK(read(9, 48) == box);
  peer.dstDevice = memory + 4 * 64;
  CHECK_OK(cuMemcpy3DPeerAsync(&peer, stream));
  CHECK(read(9, 64) == box);

  cudaMemcpy3DPeerParms by_runtime{};
  by_runtime.srcPtr = make_cudaPitchedPtr(words, 16, 16, 3);
  by_runtime.srcPos = make_cudaPos(4, 0, 0);
  by_runtime.dstPtr = make_cudaPitchedPtr(words + 80, 8, 8, 2);
  by_runtime.extent = make_cudaExtent(8, 2, 2);
  CHECK_OK(cudaMemcpy3DPeerAsync(&by_runtime, stream));
  CHECK(read(9, 80) == box);
}

TEST_CASE_METHOD(Scenario, "an array is written and read in a stream, and a texture keeps its view of it") {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<unsigned>();
  cudaArray_t array = nullptr;
  REQUIRE_OK(cudaMallocArray(&array, &format, 8));
  cudaChannelFormatDesc found{};
  CHECK_OK(cudaGetChannelDesc(&found, array));
  CHECK((std::vector{found.x, found.y, found.z, found.w}) == std::vector{32, 0, 0, 0});
  CHECK(found.f == cudaChannelFormatKindUnsigned);

  const auto driver_array = reinterpret_cast<CUarray>(array);
  const Words sent = counting(8);
  Words received(3);
  CHECK_OK(cuMemcpyHtoAAsync(driver_array, 0, sent.data(), 32, stream));
  CHECK_OK(cuMemcpyAtoHAsync(received.data(), driver_array, 8, 12, stream));
  CHECK_OK(cuStreamSynchronize(stream));
  CHECK(received == Words{3, 4, 5});
  CHECK(cuMemcpyHtoAAsync(driver_array, 8, sent.data(), 32, stream) == CUDA_ERROR_INVALID_VALUE);

  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;
  const cudaTextureDesc sampling{};
  cudaResourceViewDesc view{}, runtime_view{};
  view.format = cudaResViewFormatUnsignedInt1;
  view.width = 8;
  cudaTextureObject_t texture = 0;
  REQUIRE_OK(cudaCreateTextureObject(&texture, &resource, &sampling, &view));
  CUDA_RESOURCE_VIEW_DESC driver_view{};
  CHECK_OK(cudaGetTextureObjectResourceViewDesc(&runtime_view, texture));
  CHECK_OK(cuTexObjectGetResourceViewDesc(&driver_view, texture));
  CHECK(runtime_view.format == cudaResViewFormatUnsignedInt1);
  CHECK(driver_view.format == CU_RES_VIEW_FORMAT_UINT_1X32);
  CHECK(runtime_view.width == 8);
  CHECK(driver_view.width == 8);
  CHECK_OK(cudaDestroyTextureObject(texture));
  CHECK_OK(cudaFreeArray(array));
}
