// How the simulator speaks: on standard error, after "simulator: ".
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <string>

namespace simulator {

inline void report(const std::string& message) { std::fprintf(stderr, "simulator: %s\n", message.c_str()); }

// Reports and ends the process with status 1. The first report is the only one: later callers wait here.
[[noreturn]] inline void stop(const std::string& message) {
  static std::mutex stopping;
  stopping.lock();
  std::fflush(stdout);
  report(message);
  std::_Exit(EXIT_FAILURE);
}

inline std::string hex(std::uint64_t value) {
  char text[20];
  std::snprintf(text, sizeof(text), "0x%llx", static_cast<unsigned long long>(value));
  return text;
}

}  // namespace simulator
