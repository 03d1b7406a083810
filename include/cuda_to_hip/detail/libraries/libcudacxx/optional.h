// cuda/std/optional: the standard library's, with the members that it keeps to the host written again. In device code
// the value must be trivially copyable.
#pragma once

#include <optional>

#include "standard.h"

namespace cuda::std {

template <class T>
class optional : public ::std::optional<T> {
  using Base = ::std::optional<T>;

 public:
  using Base::Base;
  constexpr optional() = default;

  constexpr void reset() noexcept { *this = optional(); }

  template <class... Arguments>
  constexpr T& emplace(Arguments&&... arguments) {
    return *(*this = optional(::std::in_place, ::std::forward<Arguments>(arguments)...));
  }

  constexpr void swap(optional& other) {
    optional held = ::std::move(other);
    other = ::std::move(*this);
    *this = ::std::move(held);
  }

  constexpr T& value() { return require_value(), **this; }
  constexpr const T& value() const { return require_value(), **this; }

 private:
  constexpr void require_value() const {
#if defined(__HIP_DEVICE_COMPILE__) || !defined(__cpp_exceptions)
    if (!this->has_value()) __builtin_trap();
#else
    if (!this->has_value()) throw ::std::bad_optional_access();
#endif
  }
};

template <class T>
optional(T) -> optional<T>;

template <class T>
constexpr optional<decay_t<T>> make_optional(T&& value) {
  return optional<decay_t<T>>(::std::forward<T>(value));
}

// The standard library would take one of the two for a value.
template <class Left, class Right>
constexpr bool operator==(const optional<Left>& a, const optional<Right>& b) {
  return a && b ? *a == *b : !a && !b;
}
template <class Left, class Right>
constexpr bool operator!=(const optional<Left>& a, const optional<Right>& b) {
  return !(a == b);
}
template <class Left, class Right>
constexpr bool operator<(const optional<Left>& a, const optional<Right>& b) {
  return b && (!a || *a < *b);
}
template <class Left, class Right>
constexpr bool operator>(const optional<Left>& a, const optional<Right>& b) {
  return b < a;
}
template <class Left, class Right>
constexpr bool operator<=(const optional<Left>& a, const optional<Right>& b) {
  return !(b < a);
}
template <class Left, class Right>
constexpr bool operator>=(const optional<Left>& a, const optional<Right>& b) {
  return !(a < b);
}

}  // namespace cuda::std
