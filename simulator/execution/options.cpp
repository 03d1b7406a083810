#include "execution/options.h"

#include <sched.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <cstring>

#include "report.h"

namespace simulator {
namespace {

template <class Number>
Number setting(const char* name, Number otherwise) {
  const char* text = std::getenv(name);
  if (text == nullptr || *text == '\0') {
    return otherwise;
  }
  const char* end = text + std::strlen(text);
  Number value{};
  const auto parsed = std::from_chars(text, end, value);
  if (parsed.ec != std::errc() || parsed.ptr != end || *text == '-') {
    stop(std::string(name) + " is '" + text + "', but it must be a number that is not negative");
  }
  return value;
}

unsigned usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace

const Options& options() {
  static const Options settings{
      .seed = setting<u64>("CUDA_TO_HIP_SIM_SEED", 0),
      .counts = setting("CUDA_TO_HIP_SIM_COUNTS", 0U) != 0,
      .threads = std::max(1U, setting("CUDA_TO_HIP_SIM_THREADS", usable_cores())),
      .patience = std::chrono::duration<double>(setting("CUDA_TO_HIP_SIM_PATIENCE", 20.0)),
  };
  return settings;
}

}  // namespace simulator
