// Translates NVRTC's options into hiprtc's, by tables/nvcc_flags.tsv.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "../../config.h"
#include "../../generated/rtc/flags.h"
#include "../base/needs_cxx17.h"

namespace cuda_to_hip::detail::rtc {

inline bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  for (const std::string_view candidate : names) {
    if (name == candidate) return true;
  }
  return false;
}

// Options whose value may also be the next word.
inline bool takes_value(std::string_view name) {
  for (const flag& row : flags) {
    if (name == row.name) return row.has_value;
  }
  return false;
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

// A last * of the pattern stands for any text.
inline bool matches(std::string_view pattern, std::string_view value) {
  const size_t fixed = pattern.find('*');
  return pattern.substr(0, fixed) == value.substr(0, fixed);
}

// `name` is without its dashes. False if there is no such option.
inline bool translate_option(std::string_view name, const std::string& value, std::vector<std::string>& options) {
  for (const flag& row : flags) {
    if (name != row.name || !matches(row.when, value)) continue;
    for (std::string_view rest = row.options; !rest.empty();) {
      const std::string word(rest.substr(0, rest.find(' ')));
      rest.remove_prefix(word.size() < rest.size() ? word.size() + 1 : rest.size());
      const size_t place = word.find("{}");
      options.push_back(place == std::string::npos ? word : word.substr(0, place) + value);
    }
    return true;
  }
  return false;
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
