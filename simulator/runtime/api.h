// What the HSA entry points share: answering queries, and reporting what cannot be done.
#pragma once

#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>

#include <chrono>
#include <cstdint>
#include <cstring>
#include <string>

#include "report.h"

namespace simulator {

// Stores the answer to a query. HSA fixes each answer's type, so callers name it.
template <typename T>
hsa_status_t answer(void* destination, const std::type_identity_t<T>& value) {
  std::memcpy(destination, &value, sizeof(T));
  return HSA_STATUS_SUCCESS;
}

inline hsa_status_t unsupported(const std::string& what) {
  report(what + " is not supported");
  return HSA_STATUS_ERROR;
}

inline hsa_status_t unsupported_attribute(const char* function, uint64_t attribute) {
  return unsupported("attribute " + hex(attribute) + " of " + function);
}

// System timestamps and timeouts are in nanoseconds.
inline constexpr uint64_t timestamp_frequency = 1'000'000'000;

inline uint64_t timestamp() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace simulator
