// cuda::std::get. In CUDA, Thrust's tuples and pairs are libcu++'s, so it takes those too.
#pragma once

#include "utility.h"

namespace cuda_to_hip::detail::standard {

// The storage of a tuple's element.
template <size_t Index, class T>
struct element {
  T value;
};

template <size_t Index, class T>
struct element<Index, T&> {
  constexpr element(T& referent) : value(referent) {}
  element(const element&) = default;
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment)
  constexpr element& operator=(const element& other) {
    value = other.value;
    return *this;
  }

  T& value;
};

template <size_t Index, class T>
constexpr element<Index, T>& element_at(element<Index, T>& found) {
  return found;
}
template <size_t Index, class T>
constexpr const element<Index, T>& element_at(const element<Index, T>& found) {
  return found;
}

template <class T, size_t Index>
constexpr size_t index_of(const element<Index, T>*) {
  return Index;
}

template <class T>
constexpr bool is_pair = false;
template <class First, class Second>
constexpr bool is_pair<cuda::std::pair<First, Second>> = true;

template <class T>
constexpr bool is_tuple = false;
template <class... Types>
constexpr bool is_tuple<cuda::std::tuple<Types...>> = true;

// Lets a call to get<I> parse, so that its argument can find the function.
template <class Never>
void get();

template <size_t Index, class Whole>
constexpr auto foreign_get(Whole&& whole) -> decltype(get<Index>(std::forward<Whole>(whole))) {
  return get<Index>(std::forward<Whole>(whole));
}

}  // namespace cuda_to_hip::detail::standard

namespace cuda::std {

template <size_t Index, class Whole, enable_if_t<cuda_to_hip_detail::is_ordered<remove_cvref_t<Whole>>::value, int> = 0>
constexpr decltype(auto) get(Whole&& whole) noexcept {
  using Plain = remove_cvref_t<Whole>;
  using Element = typename ::std::tuple_element<Index, Plain>::type;
  using Qualified = conditional_t<is_const_v<remove_reference_t<Whole>>, const Element, Element>;
  using Result = conditional_t<is_lvalue_reference_v<Whole>, Qualified&, Qualified&&>;
  if constexpr (cuda_to_hip_detail::is_tuple<Plain>) {
    return static_cast<Result>(cuda_to_hip_detail::element_at<Index>(whole).value);
  } else if constexpr (!cuda_to_hip_detail::is_pair<Plain>) {
    return static_cast<Result>(whole[Index]);
  } else if constexpr (Index == 0) {
    return static_cast<Result>(whole.first);
  } else {
    return static_cast<Result>(whole.second);
  }
}

template <class T, class Whole, enable_if_t<cuda_to_hip_detail::is_ordered<remove_cvref_t<Whole>>::value, int> = 0>
constexpr decltype(auto) get(Whole&& whole) noexcept {
  using Plain = remove_cvref_t<Whole>;
  if constexpr (cuda_to_hip_detail::is_pair<Plain>) {
    static_assert(is_same_v<T, typename Plain::first_type> != is_same_v<T, typename Plain::second_type>,
                  "Exactly one element must have the type");
    return ::cuda::std::get<is_same_v<T, typename Plain::first_type> ? 0 : 1>(::std::forward<Whole>(whole));
  } else {
    return ::cuda::std::get<cuda_to_hip_detail::index_of<T>(static_cast<Plain*>(nullptr))>(
        ::std::forward<Whole>(whole));
  }
}

// The pack makes this lose to the type's own function, where a call finds both.
template <size_t Index, class Whole, class... None,
          enable_if_t<!cuda_to_hip_detail::is_ordered<remove_cvref_t<Whole>>::value, int> = 0>
constexpr decltype(auto) get(Whole&& whole, None...) {
  return cuda_to_hip_detail::foreign_get<Index>(::std::forward<Whole>(whole));
}

}  // namespace cuda::std
