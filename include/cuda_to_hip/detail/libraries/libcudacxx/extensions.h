// The function objects of cuda/functional, and the integer arithmetic of cuda/cmath.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

namespace cuda_to_hip::detail::standard {

template <class Result, class Function>
struct returning {
  template <class... Arguments>
  constexpr Result operator()(Arguments&&... arguments) {
    return function(std::forward<Arguments>(arguments)...);
  }
  template <class... Arguments>
  constexpr Result operator()(Arguments&&... arguments) const {
    return function(std::forward<Arguments>(arguments)...);
  }

  Function function;
};

}  // namespace cuda_to_hip::detail::standard

namespace cuda {

template <class T = void>
struct maximum {
  constexpr T operator()(const T& a, const T& b) const { return a < b ? b : a; }
};

template <>
struct maximum<void> {
  template <class Left, class Right>
  constexpr ::std::common_type_t<Left, Right> operator()(const Left& a, const Right& b) const {
    return a < b ? b : a;
  }
};

template <class T = void>
struct minimum {
  constexpr T operator()(const T& a, const T& b) const { return a < b ? a : b; }
};

template <>
struct minimum<void> {
  template <class Left, class Right>
  constexpr ::std::common_type_t<Left, Right> operator()(const Left& a, const Right& b) const {
    return a < b ? a : b;
  }
};

template <class Result, class Function>
constexpr cuda_to_hip::detail::standard::returning<Result, ::std::decay_t<Function>> proclaim_return_type(
    Function&& function) {
  return {::std::forward<Function>(function)};
}

template <class Function>
constexpr Function proclaim_copyable_arguments(Function function) {
  return function;
}

// These three take operands that are not negative.
template <class Left, class Right>
constexpr ::std::common_type_t<Left, Right> ceil_div(Left a, Right b) noexcept {
  using Common = ::std::common_type_t<Left, Right>;
  return static_cast<Common>(static_cast<Common>(a) / static_cast<Common>(b) +
                             (static_cast<Common>(a) % static_cast<Common>(b) != 0));
}

template <class Left, class Right>
constexpr ::std::common_type_t<Left, Right> round_up(Left a, Right b) noexcept {
  using Common = ::std::common_type_t<Left, Right>;
  return static_cast<Common>(::cuda::ceil_div(a, b) * static_cast<Common>(b));
}

template <class Left, class Right>
constexpr ::std::common_type_t<Left, Right> round_down(Left a, Right b) noexcept {
  using Common = ::std::common_type_t<Left, Right>;
  return static_cast<Common>(static_cast<Common>(a) / static_cast<Common>(b) * static_cast<Common>(b));
}

}  // namespace cuda
