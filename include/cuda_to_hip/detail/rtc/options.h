// Translates NVRTC's options into hiprtc's.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "../../config.h"

namespace cuda_to_hip::detail::rtc {

inline bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  for (const std::string_view candidate : names) {
    if (name == candidate) return true;
  }
  return false;
}

// Options whose value may also be the next word.
inline bool takes_value(std::string_view name) {
  return is_among(name, {"D",
                         "define-macro",
                         "U",
                         "undefine-macro",
                         "I",
                         "include-path",
                         "include",
                         "pre-include",
                         "std",
                         "arch",
                         "gpu-architecture",
                         "maxrregcount",
                         "fmad",
                         "ftz",
                         "prec-div",
                         "prec-sqrt",
                         "rdc",
                         "relocatable-device-code",
                         "Xptxas",
                         "ptxas-options",
                         "dopt",
                         "diag-suppress",
                         "diag-warn"});
}

// Options that tune NVIDIA's code generation or messages, or allow what is allowed here anyway.
inline bool changes_nothing(std::string_view name) {
  return is_among(name, {"maxrregcount",
                         "prec-div",
                         "prec-sqrt",
                         "rdc",
                         "relocatable-device-code",
                         "dc",
                         "device-c",
                         "dw",
                         "device-w",
                         "Xptxas",
                         "ptxas-options",
                         "dopt",
                         "diag-suppress",
                         "diag-warn",
                         "restrict",
                         "ewp",
                         "extensible-whole-program",
                         "extra-device-vectorization",
                         "builtin-move-forward",
                         "builtin-initializer-list",
                         "device-int128",
                         "minimal",
                         "split-compile",
                         "display-error-number",
                         "no-display-error-number",
                         "err-no",
                         "no-err-no",
                         "modify-stack-limit",
                         "Wno-deprecated-gpu-targets",
                         "no-cache",
                         "frandom-seed"});
}

inline bool defines_macro(std::string_view name) { return is_among(name, {"D", "define-macro"}); }
inline bool undefines_macro(std::string_view name) { return is_among(name, {"U", "undefine-macro"}); }

// Whether a macro may be meant for HIP's header or ours. Any other could only clash with the names that they use.
inline bool configures_headers(const std::string& macro) {
  for (const char* start : {"_", "CUDA_TO_HIP_", "HIP", "NDEBUG", "OCML_"}) {
    if (macro.rfind(start, 0) == 0) return true;
  }
  return false;
}

// The lines that stand for -U, or for -D, whose value ends with its first line. The comment disarms a last backslash.
inline std::string macro_lines(bool defines, const std::string& value) {
  const std::string macro = value.substr(0, value.find_first_of("\r\n"));
  std::string undefine = "#undef " + macro.substr(0, macro.find_first_of("(= ")) + "\n";
  if (!defines) return undefine;
  const size_t equals = macro.find('=');
  const std::string text = equals == std::string::npos ? "1" : macro.substr(equals + 1);
  return undefine + "#define " + macro.substr(0, equals) + " " + text + " //\n";
}

// `name` is without its dashes. False if there is no such option.
inline bool translate_option(std::string_view name, const std::string& value, std::vector<std::string>& options) {
  const auto add = [&](std::initializer_list<std::string> words) {
    options.insert(options.end(), words);
    return true;
  };
  const bool is_boolean = value == "true" || value == "false";
  if (defines_macro(name)) return add({"-D" + value});
  if (undefines_macro(name)) return add({"-U" + value});
  if (is_among(name, {"I", "include-path"})) return add({"-I" + value});
  if (name == "std")
    return is_among(value, {"c++03", "c++11", "c++14", "c++17"}) || (value == "c++20" && add({"-std=c++20"}));
  if (is_among(name, {"arch", "gpu-architecture", "offload-arch"})) {
    // An NVIDIA architecture says nothing about the code to make, which is for the current device.
    return value.rfind("gfx", 0) == 0 ? add({"--offload-arch=" + value})
                                      : value.rfind("sm_", 0) == 0 || value.rfind("compute_", 0) == 0;
  }
  if (name == "fmad") return is_boolean && (value == "true" || add({"-ffp-contract=off"}));
  if (name == "ftz") return is_boolean && (value == "false" || add({"-fgpu-flush-denormals-to-zero"}));
  // As in cmake/package/fast_math.flags, but without packed arithmetic, since the target is not yet known.
  if (name == "use_fast_math") {
    return add({"-DCUDA_TO_HIP_FAST_MATH", "-fgpu-flush-denormals-to-zero",
                "-fno-hip-fp32-correctly-rounded-divide-sqrt", "-freciprocal-math"});
  }
  if (is_among(name, {"G", "device-debug"})) return add({"-g", "-D__CUDACC_DEBUG__"});
  if (is_among(name, {"lineinfo", "generate-line-info"})) return add({"-gline-tables-only"});
  if (is_among(name, {"w", "disable-warnings"})) return add({"-w"});
  if (is_among(name, {"default-device", "device-as-default-execution-space"})) {
    return add({"-DCUDA_TO_HIP_DETAIL_DEFAULT_DEVICE"});
  }
  return changes_nothing(name);
}

struct translation {
  std::vector<std::string> options;
  // Lines for the top of the source, after the prelude: the program's macros, then the files that it includes ahead.
  std::string first_lines;
  // The first option that is not known, or empty.
  std::string refused;
};

inline translation translate_options(int count, const char* const* words, const std::string& source_name) {
  translation result;
  std::string includes;
  bool searches_beside_source = true;
  for (int i = 0; i < count && result.refused.empty(); ++i) {
    const std::string word = words[i] ? words[i] : "(null)";
    const size_t start = word.find_first_not_of('-');
    const bool is_glued = start == 1 && word.size() > 2 && is_among(word.substr(1, 1), {"D", "U", "I"});
    const size_t end = is_glued ? 2 : word.find_first_of("= ");
    const std::string name = start == 1 || start == 2 ? word.substr(start, end - start) : "";
    const size_t value_start = word.find_first_not_of("= ", end);
    std::string value = value_start == std::string::npos ? "" : word.substr(value_start);
    if (end == std::string::npos && takes_value(name) && i + 1 < count && words[i + 1]) value = words[++i];

    const bool lacks_value = takes_value(name) && value.empty();
    if (!lacks_value && is_among(name, {"include", "pre-include"})) {
      includes += "#include \"" + value + "\"\n";
    } else if (!lacks_value && (defines_macro(name) || undefines_macro(name)) && !configures_headers(value)) {
      result.first_lines += macro_lines(defines_macro(name), value);
    } else if (name == "no-source-include") {
      searches_beside_source = false;
    } else if (lacks_value || !translate_option(name, value, result.options)) {
      result.refused = word;
    }
  }
  result.first_lines += includes;
  // NVRTC takes a program's name for its path.
  if (searches_beside_source) {
    const std::string folder = source_name.substr(0, source_name.find_last_of("/\\") + 1);
    result.options.insert(result.options.begin(), "-I" + (folder.empty() ? "." : folder));
  }
  return result;
}

}  // namespace cuda_to_hip::detail::rtc
