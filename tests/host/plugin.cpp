// The library that plugins.cpp loads.
#include <cuda_runtime.h>

extern "C" cudaError_t plugin_make_array(cudaArray_t* array, int value) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<int>();
  const cudaError_t error = cudaMallocArray(array, &format, 1, 1);
  return error == cudaSuccess ? cudaMemcpy2DToArray(*array, 0, 0, &value, 4, 4, 1, cudaMemcpyHostToDevice) : error;
}

extern "C" cudaError_t plugin_read_array(cudaArray_t array, int* value) {
  return cudaMemcpy2DFromArray(value, 4, array, 0, 0, 4, 1, cudaMemcpyDeviceToHost);
}
