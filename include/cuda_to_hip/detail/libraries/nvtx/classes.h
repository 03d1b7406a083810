// nvtx3.hpp: NVTX's C++ interface, over its C functions.
#pragma once

#include <nvtx3/nvToolsExt.h>

#include <string>
#include <type_traits>
#include <utility>

#include "attributes.h"

namespace nvtx3 {
inline namespace v1 {

template <class Domain = domain::global>
class [[maybe_unused]] scoped_range_in {
 public:
  template <class... Attributes>
  explicit scoped_range_in(const Attributes&... attributes) noexcept {
    nvtxDomainRangePushEx(domain::get<Domain>(), event_attributes(attributes...).get());
  }
  scoped_range_in(const scoped_range_in&) = delete;
  scoped_range_in& operator=(const scoped_range_in&) = delete;
  ~scoped_range_in() { nvtxDomainRangePop(domain::get<Domain>()); }

  void* operator new(size_t) = delete;
};
using scoped_range = scoped_range_in<>;

struct range_handle {
  using value_type = nvtxRangeId_t;

  constexpr range_handle() noexcept = default;
  constexpr range_handle(std::nullptr_t) noexcept {}
  constexpr explicit range_handle(value_type id) noexcept : id_(id) {}

  constexpr value_type get_value() const noexcept { return id_; }
  constexpr explicit operator bool() const noexcept { return id_ != 0; }
  friend constexpr bool operator==(range_handle a, range_handle b) noexcept { return a.id_ == b.id_; }
  friend constexpr bool operator!=(range_handle a, range_handle b) noexcept { return a.id_ != b.id_; }

 private:
  value_type id_ = 0;
};

template <class Domain = domain::global, class... Attributes>
range_handle start_range_in(const Attributes&... attributes) noexcept {
  return range_handle(nvtxDomainRangeStartEx(domain::get<Domain>(), event_attributes(attributes...).get()));
}

template <class... Attributes>
range_handle start_range(const Attributes&... attributes) noexcept {
  return start_range_in(attributes...);
}

template <class Domain = domain::global>
void end_range_in(range_handle range) noexcept {
  nvtxDomainRangeEnd(domain::get<Domain>(), range.get_value());
}

inline void end_range(range_handle range) noexcept { end_range_in(range); }

template <class Domain = domain::global>
class [[maybe_unused]] unique_range_in {
 public:
  template <class... Attributes>
  explicit unique_range_in(const Attributes&... attributes) noexcept : range_(start_range_in<Domain>(attributes...)) {}
  unique_range_in(unique_range_in&& other) noexcept : range_(other.range_), open_(std::exchange(other.open_, false)) {}
  unique_range_in& operator=(unique_range_in&& other) noexcept {
    unique_range_in taken(std::move(other));
    std::swap(range_, taken.range_);
    std::swap(open_, taken.open_);
    return *this;
  }
  ~unique_range_in() {
    if (open_) end_range_in<Domain>(range_);
  }

 private:
  range_handle range_;
  bool open_ = true;
};
using unique_range = unique_range_in<>;

template <class Domain = domain::global, class... Attributes>
void mark_in(const Attributes&... attributes) noexcept {
  nvtxDomainMarkEx(domain::get<Domain>(), event_attributes(attributes...).get());
}

template <class... Attributes>
void mark(const Attributes&... attributes) noexcept {
  mark_in(attributes...);
}

}  // namespace v1
}  // namespace nvtx3

namespace cuda_to_hip::detail {

class function_range {
 public:
  function_range(bool wanted, const char* name) : wanted_(wanted) {
    if (wanted_) nvtxRangePushA(name);
  }
  function_range(const function_range&) = delete;
  function_range& operator=(const function_range&) = delete;
  ~function_range() {
    if (wanted_) nvtxRangePop();
  }

 private:
  bool wanted_;
};

}  // namespace cuda_to_hip::detail

#define NVTX3_CPP_VERSION_MAJOR 1
#define NVTX3_CPP_VERSION_MINOR 0

#define NVTX3_FUNC_RANGE_IF(wanted) \
  const ::cuda_to_hip::detail::function_range cuda_to_hip_function_range(static_cast<bool>(wanted), __func__)
#define NVTX3_FUNC_RANGE() NVTX3_FUNC_RANGE_IF(true)
#define NVTX3_FUNC_RANGE_IN(Domain) NVTX3_FUNC_RANGE()
#define NVTX3_FUNC_RANGE_IF_IN(Domain, wanted) NVTX3_FUNC_RANGE_IF(wanted)
#define NVTX3_V1_FUNC_RANGE NVTX3_FUNC_RANGE
#define NVTX3_V1_FUNC_RANGE_IF NVTX3_FUNC_RANGE_IF
#define NVTX3_V1_FUNC_RANGE_IN NVTX3_FUNC_RANGE_IN
#define NVTX3_V1_FUNC_RANGE_IF_IN NVTX3_FUNC_RANGE_IF_IN
