// State that outlives static destructors: HIP still calls HSA from its own, and threads run until the process ends.
#pragma once

namespace simulator {

// The process's one T, created on first use and never destroyed.
template <typename T>
T& immortal() {
  static T& instance = *new T;
  return instance;
}

}  // namespace simulator
