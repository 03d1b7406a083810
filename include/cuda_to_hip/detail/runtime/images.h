// Loads a module from an image in memory or in a file. AMD code objects load; NVIDIA's code is refused with its name.
#pragma once

#include <stdio.h>

#include "../../generated/hip/runtime_types.h"

// Programs keep what nvrtcGetPTX gives them as a string, so it is a code object in hexadecimal, after this line.
#define CUDA_TO_HIP_DETAIL_TEXT_IMAGE "// AMD code object from CudaToHip, format 1\n"

CUDA_TO_HIP_DETAIL_API int cuda_to_hip_detail_starts_with(const void* image, const char* prefix) {
  return strncmp((const char*)image, prefix, strlen(prefix)) == 0;
}

// The caller's error code alone would seldom be traced back to its cause, so the cause is printed too.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_check_image(const void* image) {
  CUDA_TO_HIP_DETAIL_REQUIRE(image);
  const unsigned char* bytes = (const unsigned char*)image;
  const unsigned char nvidia_machine = 190;
  const int is_elf = cuda_to_hip_detail_starts_with(image, "\177ELF");
  const int is_nvidia = is_elf ? bytes[18] == nvidia_machine
                               : cuda_to_hip_detail_starts_with(image, "\x50\xed\x55\xba") ||
                                     cuda_to_hip_detail_starts_with(image, "\xb1\x43\x62\x46");
  if (!is_nvidia && (is_elf || cuda_to_hip_detail_starts_with(image, "__CLANG_OFFLOAD_BUNDLE__") ||
                     cuda_to_hip_detail_starts_with(image, "CCOB") ||
                     cuda_to_hip_detail_starts_with(image, CUDA_TO_HIP_DETAIL_TEXT_IMAGE))) {
    return hipSuccess;
  }
  if (!is_nvidia && !strstr((const char*)image, ".target")) return hipErrorInvalidImage;
  fprintf(stderr, "CudaToHip: this module is %s, which an AMD GPU cannot run. Build it with hipcc --genco, or NVRTC.\n",
          is_nvidia ? "an NVIDIA cubin or fatbin" : "PTX");
  return is_nvidia ? cudaErrorNoKernelImageForDevice : cudaErrorInvalidPtx;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_load_text_image(hipModule_t* module, const char* text) {
  const char* const digits = "0123456789abcdef";
  const size_t size = strspn(text, digits) / 2;
  if (size < 64) return hipErrorInvalidImage;
  unsigned char* code = (unsigned char*)malloc(size);
  if (!code) return hipErrorOutOfMemory;
  for (size_t i = 0; i < size; ++i) {
    code[i] = (unsigned char)((strchr(digits, text[2 * i]) - digits) << 4 | (strchr(digits, text[2 * i + 1]) - digits));
  }
  // A whole image ends with a line break. HIP would read past the end of one that was cut short.
  const int is_whole = text[2 * size] == '\n' || text[2 * size] == '\r';
  const hipError_t result = is_whole ? hipModuleLoadData(module, code) : hipErrorInvalidImage;
  free(code);
  return result;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_load_image(hipModule_t* module, const void* image) {
  CUDA_TO_HIP_DETAIL_REQUIRE(module);
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_check_image(image));
  if (!cuda_to_hip_detail_starts_with(image, CUDA_TO_HIP_DETAIL_TEXT_IMAGE)) return hipModuleLoadData(module, image);
  return cuda_to_hip_detail_load_text_image(module, (const char*)image + strlen(CUDA_TO_HIP_DETAIL_TEXT_IMAGE));
}

// The caller frees `*contents`. Zeros follow it, so that even a very short file can be looked at as text or as ELF.
CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_read_file(const char* path, char** contents, size_t* size) {
  CUDA_TO_HIP_DETAIL_REQUIRE(path);
  FILE* file = fopen(path, "rb");
  if (!file) return hipErrorFileNotFound;
  const long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
  *size = (size_t)length;
  *contents = length >= 0 && length < INT_MAX && fseek(file, 0, SEEK_SET) == 0 ? (char*)calloc(*size + 64, 1) : NULL;
  const int is_read = *contents && fread(*contents, 1, *size, file) == *size;
  fclose(file);
  if (!is_read) free(*contents);
  return is_read ? hipSuccess : hipErrorFileNotFound;
}

CUDA_TO_HIP_DETAIL_API hipError_t cuda_to_hip_detail_load_file(hipModule_t* module, const char* path) {
  char* image = NULL;
  size_t size = 0;
  CUDA_TO_HIP_DETAIL_TRY(cuda_to_hip_detail_read_file(path, &image, &size));
  hipError_t result = cuda_to_hip_detail_check_image(image);
  if (result == hipSuccess) {
    const int is_text = cuda_to_hip_detail_starts_with(image, CUDA_TO_HIP_DETAIL_TEXT_IMAGE);
    result = is_text ? cuda_to_hip_detail_load_image(module, image) : hipModuleLoad(module, path);
  }
  free(image);
  return result;
}
