// cuda/std/utility. The standard library's swap, exchange and pair assignment are for the host before C++20.
#pragma once

#include "limits.h"

namespace cuda::std {

// Less specialised than std::swap, so that a call which finds both is not ambiguous.
template <class T, class Same, enable_if_t<is_same_v<T, Same>, int> = 0>
constexpr void swap(T& a, Same& b) {
  if constexpr (is_array_v<T>) {
    for (size_t i = 0; i < extent_v<T>; ++i) swap(a[i], b[i]);
  } else {
    T held = ::std::move(a);
    a = ::std::move(b);
    b = ::std::move(held);
  }
}

template <class T, class U = T>
constexpr T exchange(T& object, U&& value) {
  T old = ::std::move(object);
  object = ::std::forward<U>(value);
  return old;
}

template <class Enumeration>
constexpr auto to_underlying(Enumeration value) noexcept {
  return static_cast<underlying_type_t<Enumeration>>(value);
}

}  // namespace cuda::std

namespace cuda_to_hip::detail::standard {

// The members of a pair. Copying them is trivial, except that assignment goes through references.
template <class First, class Second, bool = std::is_reference_v<First> || std::is_reference_v<Second>>
struct pair_members {
  First first;
  Second second;
};

template <class First, class Second>
struct pair_members<First, Second, true> {
  template <class Left, class Right>
  constexpr pair_members(Left&& a, Right&& b) : first(std::forward<Left>(a)), second(std::forward<Right>(b)) {}
  pair_members(const pair_members&) = default;
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment)
  constexpr pair_members& operator=(const pair_members& other) {
    first = other.first;
    second = other.second;
    return *this;
  }

  First first;
  Second second;
};

// Converts as a constructor's initialiser does, where braces would refuse to narrow.
template <class To, class From>
constexpr To converted(From&& value) {
  return static_cast<To>(std::forward<From>(value));
}

// The other four comparisons, for a class with == and <.
template <class T>
struct is_ordered : std::false_type {};
template <class First, class Second>
struct is_ordered<cuda::std::pair<First, Second>> : std::true_type {};
template <class... Types>
struct is_ordered<cuda::std::tuple<Types...>> : std::true_type {};
template <class T, size_t Size>
struct is_ordered<cuda::std::array<T, Size>> : std::true_type {};

template <class Left, class Right>
using bool_if_ordered = std::enable_if_t<is_ordered<Left>::value && is_ordered<Right>::value, bool>;

}  // namespace cuda_to_hip::detail::standard

namespace cuda::std {

namespace cuda_to_hip_detail = ::cuda_to_hip::detail::standard;

template <class First, class Second>
struct pair : cuda_to_hip_detail::pair_members<First, Second> {
 private:
  using Members = cuda_to_hip_detail::pair_members<First, Second>;
  template <class Left, class Right>
  using if_made_from = enable_if_t<is_constructible_v<First, Left> && is_constructible_v<Second, Right>, int>;

 public:
  using first_type = First;
  using second_type = Second;

  constexpr pair() : Members{First(), Second()} {}
  template <class Left = First, class Right = Second, if_made_from<Left, Right> = 0>
  constexpr pair(Left&& a, Right&& b)
      : Members{cuda_to_hip_detail::converted<First>(::std::forward<Left>(a)),
                cuda_to_hip_detail::converted<Second>(::std::forward<Right>(b))} {}
  template <class Left, class Right, if_made_from<const Left&, const Right&> = 0>
  constexpr pair(const pair<Left, Right>& other) : pair(other.first, other.second) {}
  template <class Left, class Right, if_made_from<const Left&, const Right&> = 0>
  constexpr pair(const ::std::pair<Left, Right>& other) : pair(other.first, other.second) {}

  template <class Left, class Right>
  constexpr pair& operator=(const pair<Left, Right>& other) {
    this->first = other.first;
    this->second = other.second;
    return *this;
  }

  constexpr operator ::std::pair<First, Second>() const { return {this->first, this->second}; }

  constexpr void swap(pair& other) { ::cuda::std::swap(*this, other); }
};

template <class First, class Second>
pair(First, Second) -> pair<First, Second>;

template <class First, class Second>
constexpr pair<unwrap_ref_decay_t<First>, unwrap_ref_decay_t<Second>> make_pair(First&& first, Second&& second) {
  return {::std::forward<First>(first), ::std::forward<Second>(second)};
}

template <class First, class Second, class OtherFirst, class OtherSecond>
constexpr bool operator==(const pair<First, Second>& a, const pair<OtherFirst, OtherSecond>& b) {
  return a.first == b.first && a.second == b.second;
}
template <class First, class Second, class OtherFirst, class OtherSecond>
constexpr bool operator<(const pair<First, Second>& a, const pair<OtherFirst, OtherSecond>& b) {
  return a.first < b.first || (!(b.first < a.first) && a.second < b.second);
}

template <class Left, class Right>
constexpr cuda_to_hip_detail::bool_if_ordered<Left, Right> operator!=(const Left& a, const Right& b) {
  return !(a == b);
}
template <class Left, class Right>
constexpr cuda_to_hip_detail::bool_if_ordered<Left, Right> operator>(const Left& a, const Right& b) {
  return b < a;
}
template <class Left, class Right>
constexpr cuda_to_hip_detail::bool_if_ordered<Left, Right> operator<=(const Left& a, const Right& b) {
  return !(b < a);
}
template <class Left, class Right>
constexpr cuda_to_hip_detail::bool_if_ordered<Left, Right> operator>=(const Left& a, const Right& b) {
  return !(a < b);
}

}  // namespace cuda::std

template <class First, class Second>
struct std::tuple_size<cuda::std::pair<First, Second>> : integral_constant<size_t, 2> {};

template <std::size_t Index, class First, class Second>
struct std::tuple_element<Index, cuda::std::pair<First, Second>> : conditional<Index == 0, First, Second> {
  static_assert(Index < 2, "A pair has two elements");
};
