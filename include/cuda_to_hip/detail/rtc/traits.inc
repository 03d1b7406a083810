// The part of the standard library that the device headers use, since hiprtc has none.
#pragma once

namespace cuda_to_hip_traits {

template <bool, class Then, class Else>
struct conditional {
  using type = Then;
};
template <class Then, class Else>
struct conditional<false, Then, Else> {
  using type = Else;
};
template <bool Condition, class Then, class Else>
using conditional_t = typename conditional<Condition, Then, Else>::type;

template <bool, class T>
struct enable_if {};
template <class T>
struct enable_if<true, T> {
  using type = T;
};
template <bool Condition, class T = void>
using enable_if_t = typename enable_if<Condition, T>::type;

// A compiler's trait cannot stand in a signature, since it has no mangled name.
template <class T>
struct forms {
  using decayed = __decay(T);
  using unqualified = __remove_cv(T);
  using referred = __remove_reference_t(T);
};
template <class T>
using decay_t = typename forms<T>::decayed;
template <class T>
using remove_cv_t = typename forms<T>::unqualified;
template <class T>
using remove_reference_t = typename forms<T>::referred;
template <class T>
using make_unsigned_t = __make_unsigned(T);

template <class Left, class Right>
constexpr bool is_same_v = __is_same(Left, Right);
template <class T>
constexpr bool is_arithmetic_v = __is_arithmetic(T);
template <class T>
constexpr bool is_floating_point_v = __is_floating_point(T);
template <class T>
constexpr bool is_integral_v = __is_integral(T);
template <class T>
constexpr bool is_pointer_v = __is_pointer(T);
template <class T>
constexpr bool is_signed_v = __is_signed(T);
template <class T>
constexpr bool is_trivially_copyable_v = __is_trivially_copyable(T);
template <class T>
constexpr bool is_void_v = __is_void(T);

template <class T>
constexpr T&& forward(remove_reference_t<T>& value) {
  return static_cast<T&&>(value);
}

}  // namespace cuda_to_hip_traits
