// NVRTC over hiprtc. A kernel gets the same warp layer and builtins, in the same mode, as the file that compiles it.
#pragma once

#include "../runtime/images.h"

#include <hip/hiprtc.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <string>
#include <typeinfo>
#include <vector>
#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

#include "../../generated/hip/nvrtc_types.h"
#include "../../generated/rtc/embedded_headers.h"
#include "../runtime/error_text.h"
#include "options.h"

#define __NVRTC_H__

// hiprtc's program is made only when the options are known, since some of them change the source.
struct _nvrtcProgram {
  std::string source, name;
  std::vector<std::string> header_names, headers, expressions;
  hiprtcProgram compiled = nullptr;
  std::string log, code;

  _nvrtcProgram() = default;
  _nvrtcProgram(const _nvrtcProgram&) = delete;
  _nvrtcProgram& operator=(const _nvrtcProgram&) = delete;
  ~_nvrtcProgram() { forget_compilation(); }

  void forget_compilation() {
    if (compiled) hiprtcDestroyProgram(&compiled);
    compiled = nullptr;
    log.clear();
    code.clear();
  }
};
using nvrtcProgram = _nvrtcProgram*;

namespace cuda_to_hip::detail::rtc {

// hiprtc numbers its errors as NVRTC does, but for a failure to link.
inline nvrtcResult from_hip(hiprtcResult result) {
  return result == HIPRTC_ERROR_LINKING ? NVRTC_ERROR_COMPILATION : static_cast<nvrtcResult>(result);
}

inline std::vector<const char*> pointers_to(const std::vector<std::string>& texts) {
  std::vector<const char*> pointers;
  pointers.reserve(texts.size());
  for (const std::string& text : texts) pointers.push_back(text.c_str());
  return pointers;
}

inline nvrtcResult fetch(std::string& text, hiprtcProgram program, hiprtcResult (*get_size)(hiprtcProgram, size_t*),
                         hiprtcResult (*get)(hiprtcProgram, char*)) {
  size_t size = 0;
  if (const hiprtcResult error = get_size(program, &size)) return from_hip(error);
  text.assign(size, '\0');
  return size == 0 ? NVRTC_SUCCESS : from_hip(get(program, text.data()));
}

inline std::string whole_source(const _nvrtcProgram& program, const std::string& first_lines) {
  const auto for_default_device = [](const char* which) {
    return std::string("\n#ifdef CUDA_TO_HIP_DETAIL_DEFAULT_DEVICE\n#pragma clang force_cuda_host_device ") + which +
           "\n#endif\n";
  };
  std::string quoted_name;
  for (const char letter : program.name)
    quoted_name += letter == '\\' || letter == '"' ? std::string{'\\', letter} : std::string{letter};
  return "#include <cuda_to_hip/detail/rtc/prelude.inc>" + for_default_device("begin") + first_lines + "#line 1 \"" +
         quoted_name + "\"\n" + program.source + "\n" + for_default_device("end");
}

inline nvrtcResult compile(_nvrtcProgram& program, const translation& translated) {
  std::vector<std::string> names, headers;
  for (const header& each : embedded_headers) {
    names.emplace_back(each.name);
    headers.emplace_back(each.text);
  }
  // A program may carry NVIDIA's text for one of CUDA's headers, which would not compile here.
  for (size_t i = 0; i < program.headers.size(); ++i) {
    if (std::find(names.begin(), names.end(), program.header_names[i]) != names.end()) continue;
    names.push_back(program.header_names[i]);
    headers.push_back(program.headers[i]);
  }
  if (const hiprtcResult error = hiprtcCreateProgram(
          &program.compiled, whole_source(program, translated.first_lines).c_str(), "program.cu",
          static_cast<int>(headers.size()), pointers_to(headers).data(), pointers_to(names).data())) {
    return from_hip(error);
  }
  for (const std::string& expression : program.expressions) {
    if (const hiprtcResult error = hiprtcAddNameExpression(program.compiled, expression.c_str()))
      return from_hip(error);
  }
  const hiprtcResult result = hiprtcCompileProgram(program.compiled, static_cast<int>(translated.options.size()),
                                                   pointers_to(translated.options).data());
  fetch(program.log, program.compiled, hiprtcGetProgramLogSize, hiprtcGetProgramLog);
  program.log.resize(strlen(program.log.c_str()));
  return result != HIPRTC_SUCCESS ? from_hip(result)
                                  : fetch(program.code, program.compiled, hiprtcGetCodeSize, hiprtcGetCode);
}

// What a query of a program gives: its log and its "PTX" as strings with their terminator, and its code as it is.
enum class output { log, text_image, code };

inline std::string output_of(const _nvrtcProgram& program, output which) {
  if (which == output::code) return program.code;
  if (which == output::log || program.code.empty()) return (which == output::log ? program.log : "") + '\0';
  std::string text = CUDA_TO_HIP_DETAIL_TEXT_IMAGE;
  for (const unsigned char byte : program.code) text += {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
  return text + '\n' + '\0';
}

inline nvrtcResult get_output(nvrtcProgram program, output which, size_t* size, char* bytes) {
  if (!program) return NVRTC_ERROR_INVALID_PROGRAM;
  if (!size && !bytes) return NVRTC_ERROR_INVALID_INPUT;
  const std::string text = output_of(*program, which);
  if (size) *size = text.size();
  if (bytes) text.copy(bytes, text.size());
  return NVRTC_SUCCESS;
}

inline nvrtcResult report(int* result, int value) {
  return cuda_to_hip_detail_report(result, value) == hipSuccess ? NVRTC_SUCCESS : NVRTC_ERROR_INVALID_INPUT;
}

}  // namespace cuda_to_hip::detail::rtc

inline const char* nvrtcGetErrorString(nvrtcResult result) {
  switch (result) { CUDA_TO_HIP_DETAIL_EACH_nvrtcResult(CUDA_TO_HIP_DETAIL_NAME_CASE) }
  return "NVRTC_ERROR unknown";
}

CUDA_TO_HIP_DETAIL_API nvrtcResult nvrtcVersion(int* major, int* minor) {
  if (const nvrtcResult error = cuda_to_hip::detail::rtc::report(major, CUDA_TO_HIP_CUDA_VERSION / 1000)) return error;
  return cuda_to_hip::detail::rtc::report(minor, CUDA_TO_HIP_CUDA_VERSION % 1000 / 10);
}

inline nvrtcResult nvrtcGetNumSupportedArchs(int* count) { return cuda_to_hip::detail::rtc::report(count, 1); }

CUDA_TO_HIP_DETAIL_API nvrtcResult nvrtcGetSupportedArchs(int* architectures) {
  return cuda_to_hip::detail::rtc::report(architectures, CUDA_TO_HIP_ARCH / 10);
}

inline nvrtcResult nvrtcCreateProgram(nvrtcProgram* program, const char* source, const char* name, int header_count,
                                      const char* const* headers, const char* const* header_names) {
  if (!program) return NVRTC_ERROR_INVALID_PROGRAM;
  if (!source || header_count < 0 || (header_count > 0 && (!headers || !header_names)))
    return NVRTC_ERROR_INVALID_INPUT;
  auto created = std::make_unique<_nvrtcProgram>();
  created->source = source;
  created->name = name && *name ? name : "default_program";
  for (int i = 0; i < header_count; ++i) {
    if (!headers[i] || !header_names[i]) return NVRTC_ERROR_INVALID_INPUT;
    // hiprtc refuses a header without text.
    created->headers.push_back(std::string(headers[i]) + "\n");
    created->header_names.emplace_back(header_names[i]);
  }
  *program = created.release();
  return NVRTC_SUCCESS;
}

inline nvrtcResult nvrtcDestroyProgram(nvrtcProgram* program) {
  if (!program || !*program) return NVRTC_ERROR_INVALID_PROGRAM;
  delete *program;
  *program = nullptr;
  return NVRTC_SUCCESS;
}

// Static, since it passes on the modes of its own file.
static inline nvrtcResult nvrtcCompileProgram(nvrtcProgram program, int option_count, const char* const* options) {
  if (!program) return NVRTC_ERROR_INVALID_PROGRAM;
  if (option_count < 0 || (option_count > 0 && !options)) return NVRTC_ERROR_INVALID_INPUT;
  program->forget_compilation();
  auto translated = cuda_to_hip::detail::rtc::translate_options(option_count, options, program->name);
  if (!translated.refused.empty()) {
    program->log = "CudaToHip: the NVRTC option " + translated.refused + " is not known, or has no meaning on AMD\n";
    return NVRTC_ERROR_INVALID_OPTION;
  }
  translated.options.insert(translated.options.begin(),
                            {
                                "-std=c++17",
                                // As for compiled files: see cmake/package/compiler.flags.
                                "-mllvm",
                                "-simplifycfg-max-small-block-size=-1",
                                "-fno-slp-vectorize",
                                "-fno-strict-aliasing",
                                "-fno-strict-return",
                                "-Wp,-no-enable-noundef-analysis",
#if CUDA_TO_HIP_ROCM >= 604
                                "-Wp,-target-feature,-real-true16",
#endif
                                "-DCUDA_TO_HIP_ARCH=" + std::to_string(CUDA_TO_HIP_ARCH),
                                "-DCUDA_TO_HIP_CUDA_VERSION=" + std::to_string(CUDA_TO_HIP_CUDA_VERSION),
#ifdef CUDA_TO_HIP_HARDWARE_TEXTURES
                                "-DCUDA_TO_HIP_HARDWARE_TEXTURES",
#endif
#ifdef CUDA_TO_HIP_NATIVE_WARP
                                "-DCUDA_TO_HIP_NATIVE_WARP",
#endif
#ifdef CUDA_TO_HIP_CHECKED
                                "-DCUDA_TO_HIP_CHECKED",
#endif
#ifdef CUDA_TO_HIP_HOST_MEMORY_ATOMICS
                                "-DCUDA_TO_HIP_HOST_MEMORY_ATOMICS",
#endif
#ifdef CUDA_TO_HIP_NO_FAST_PATH
                                "-DCUDA_TO_HIP_NO_FAST_PATH",
#endif
                            });
  return cuda_to_hip::detail::rtc::compile(*program, translated);
}

#define CUDA_TO_HIP_DETAIL_OUTPUT(Name, which)                                                                     \
  inline nvrtcResult nvrtcGet##Name##Size(nvrtcProgram program, size_t* size) {                                    \
    return cuda_to_hip::detail::rtc::get_output(program, cuda_to_hip::detail::rtc::output::which, size, nullptr);  \
  }                                                                                                                \
  inline nvrtcResult nvrtcGet##Name(nvrtcProgram program, char* bytes) {                                           \
    return cuda_to_hip::detail::rtc::get_output(program, cuda_to_hip::detail::rtc::output::which, nullptr, bytes); \
  }
CUDA_TO_HIP_DETAIL_OUTPUT(ProgramLog, log)
CUDA_TO_HIP_DETAIL_OUTPUT(PTX, text_image)
CUDA_TO_HIP_DETAIL_OUTPUT(CUBIN, code)
#undef CUDA_TO_HIP_DETAIL_OUTPUT

inline nvrtcResult nvrtcAddNameExpression(nvrtcProgram program, const char* expression) {
  if (!program) return NVRTC_ERROR_INVALID_PROGRAM;
  if (!expression) return NVRTC_ERROR_INVALID_INPUT;
  if (program->compiled) return NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION;
  program->expressions.emplace_back(expression);
  return NVRTC_SUCCESS;
}

inline nvrtcResult nvrtcGetLoweredName(nvrtcProgram program, const char* expression, const char** name) {
  if (!program) return NVRTC_ERROR_INVALID_PROGRAM;
  if (!expression || !name) return NVRTC_ERROR_INVALID_INPUT;
  if (!program->compiled) return NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION;
  return cuda_to_hip::detail::rtc::from_hip(hiprtcGetLoweredName(program->compiled, expression, name));
}

#if __has_include(<cxxabi.h>)
inline nvrtcResult nvrtcGetTypeName(const std::type_info& type, std::string* name) {
  if (!name) return NVRTC_ERROR_INVALID_INPUT;
  int status = 0;
  const std::unique_ptr<char, void (*)(void*)> text(abi::__cxa_demangle(type.name(), nullptr, nullptr, &status), free);
  if (status != 0) return NVRTC_ERROR_INTERNAL_ERROR;
  *name = text.get();
  return NVRTC_SUCCESS;
}

#ifdef __cpp_rtti
template <class T>
nvrtcResult nvrtcGetTypeName(std::string* name) {
  return nvrtcGetTypeName(typeid(T), name);
}
#endif
#endif
