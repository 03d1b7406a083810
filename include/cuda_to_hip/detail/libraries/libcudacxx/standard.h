// cuda::std is the standard library, whose constexpr functions clang lets device code call. The other headers of this
// folder declare over it what C++17 lacks or keeps to the host. They need nothing of HIP.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>
#include <utility>

#include "invocable.h"

// NOLINTNEXTLINE(bugprone-std-namespace-modification): this is not ::std
namespace cuda::std {

using namespace ::std;

// Whatever a file has included, these names never fall through to the standard library's.
template <class First, class Second>
struct pair;
template <class... Types>
class tuple;
template <class T, size_t Size>
struct array;
template <class T>
class numeric_limits;
template <class T>
class reference_wrapper;

template <class T>
struct type_identity {
  using type = T;
};
template <class T>
using type_identity_t = typename type_identity<T>::type;

template <class T>
using remove_cvref_t = remove_cv_t<remove_reference_t<T>>;
template <class T>
struct remove_cvref : type_identity<remove_cvref_t<T>> {};

template <class T>
inline constexpr bool is_unbounded_array_v = is_array_v<T> && extent_v<T> == 0;
template <class T>
inline constexpr bool is_bounded_array_v = extent_v<T> != 0;

template <class T>
struct unwrap_reference : type_identity<T> {};
template <class T>
struct unwrap_reference<reference_wrapper<T>> : type_identity<T&> {};
template <class T>
using unwrap_ref_decay_t = typename unwrap_reference<decay_t<T>>::type;

template <class Function, class... Arguments>
struct invoke_result : ::cuda_to_hip::detail::standard::call_result<void, Function, Arguments...> {};
template <class Function, class... Arguments>
using invoke_result_t = typename invoke_result<Function, Arguments...>::type;

template <class Result, class Function, class... Arguments>
inline constexpr bool is_invocable_r_v =
    ::cuda_to_hip::detail::standard::gives<invoke_result<Function, Arguments...>, Result>;
template <class Result, class Function, class... Arguments>
struct is_invocable_r : bool_constant<is_invocable_r_v<Result, Function, Arguments...>> {};
template <class Function, class... Arguments>
inline constexpr bool is_invocable_v = is_invocable_r_v<void, Function, Arguments...>;
template <class Function, class... Arguments>
struct is_invocable : bool_constant<is_invocable_v<Function, Arguments...>> {};

constexpr bool is_constant_evaluated() noexcept { return __builtin_is_constant_evaluated(); }

}  // namespace cuda::std
