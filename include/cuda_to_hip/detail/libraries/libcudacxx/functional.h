// cuda/std/functional. The standard library's invoke and reference_wrapper are for the host before C++20.
#pragma once

#include <functional>

#include "utility.h"

namespace cuda_to_hip::detail::standard {

template <class Member, class Class, class Object, class... Arguments>
constexpr decltype(auto) call_member(Member Class::* member, Object&& object, Arguments&&... arguments) {
  if constexpr (std::is_convertible_v<Object, const Class&> && !std::is_base_of_v<Class, std::decay_t<Object>>) {
    return standard::call_member(member, object.get(), std::forward<Arguments>(arguments)...);
  } else if constexpr (!std::is_base_of_v<Class, std::decay_t<Object>>) {
    return standard::call_member(member, *object, std::forward<Arguments>(arguments)...);
  } else if constexpr (std::is_function_v<Member>) {
    return (std::forward<Object>(object).*member)(std::forward<Arguments>(arguments)...);
  } else {
    return (std::forward<Object>(object).*member);
  }
}

}  // namespace cuda_to_hip::detail::standard

namespace cuda::std {

template <class Function, class... Arguments>
constexpr decltype(auto) invoke(Function&& function, Arguments&&... arguments) {
  if constexpr (is_member_pointer_v<decay_t<Function>>) {
    return cuda_to_hip_detail::call_member(function, ::std::forward<Arguments>(arguments)...);
  } else {
    return ::std::forward<Function>(function)(::std::forward<Arguments>(arguments)...);
  }
}

// An rvalue comes back as a value, since rocThrust's transform_iterator would keep a reference to it.
struct identity {
  using is_transparent = void;

  template <class T>
  constexpr T operator()(T&& value) const {
    return ::std::forward<T>(value);
  }
};

template <class T>
class reference_wrapper {
 public:
  using type = T;

  constexpr reference_wrapper(T& referent) noexcept : referent_(__builtin_addressof(referent)) {}
  reference_wrapper(remove_const_t<T>&&) = delete;

  constexpr T& get() const noexcept { return *referent_; }
  constexpr operator T&() const noexcept { return *referent_; }
  template <class... Arguments>
  constexpr decltype(auto) operator()(Arguments&&... arguments) const {
    return ::cuda::std::invoke(get(), ::std::forward<Arguments>(arguments)...);
  }

 private:
  T* referent_;
};

template <class T>
constexpr reference_wrapper<T> ref(T& referent) noexcept {
  return referent;
}

template <class T>
constexpr reference_wrapper<const T> cref(const T& referent) noexcept {
  return referent;
}

template <class Function>
constexpr auto not_fn(Function function) {
  return [function](auto&&... arguments) {
    return !::cuda::std::invoke(function, ::std::forward<decltype(arguments)>(arguments)...);
  };
}

}  // namespace cuda::std
