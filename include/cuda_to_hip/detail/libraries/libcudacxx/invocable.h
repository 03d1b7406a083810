// The traits of calls. The standard library's try the call from a host function, and so miss every __device__ one.
#pragma once

#include <type_traits>
#include <utility>

namespace cuda_to_hip::detail::standard {

// A pointer to a member is neither host nor device, so the standard library can judge it.
template <class Void, class Function, class... Arguments>
struct call_result : std::invoke_result<Function, Arguments...> {};
template <class Function, class... Arguments>
struct call_result<std::void_t<decltype(std::declval<Function>()(std::declval<Arguments>()...))>, Function,
                   Arguments...> {
  using type = decltype(std::declval<Function>()(std::declval<Arguments>()...));
};

template <class Call, class Result, class = void>
inline constexpr bool gives = false;
template <class Call, class Result>
inline constexpr bool gives<Call, Result, std::void_t<typename Call::type>> =
    std::is_void_v<Result> || std::is_convertible_v<typename Call::type, Result>;

}  // namespace cuda_to_hip::detail::standard
