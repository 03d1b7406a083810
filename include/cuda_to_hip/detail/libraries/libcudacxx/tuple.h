// cuda/std/tuple. The standard library's tuples cannot be assigned in device code before C++20.
#pragma once

#include <tuple>

#include "functional.h"
#include "get.h"

template <class... Types>
struct std::tuple_size<cuda::std::tuple<Types...>> : integral_constant<size_t, sizeof...(Types)> {};

template <std::size_t Index, class... Types>
struct std::tuple_element<Index, cuda::std::tuple<Types...>> : tuple_element<Index, tuple<Types...>> {};

namespace cuda_to_hip::detail::standard {

template <class Whole>
using indices_of = std::make_index_sequence<std::tuple_size<cuda::std::remove_cvref_t<Whole>>::value>;

struct from_parts {};
struct from_whole {};

template <class Indices, class... Types>
struct elements;

template <size_t... Index, class... Types>
struct elements<std::index_sequence<Index...>, Types...> : element<Index, Types>... {
  constexpr elements() : element<Index, Types>{Types()}... {}
  template <class... Parts>
  constexpr elements(from_parts, Parts&&... parts)
      : element<Index, Types>{converted<Types>(std::forward<Parts>(parts))}... {}
  template <class Whole>
  constexpr elements(from_whole, [[maybe_unused]] Whole&& whole)
      : elements(from_parts(), cuda::std::get<Index>(std::forward<Whole>(whole))...) {}
};

template <class To, class From, size_t... Index>
constexpr void assign_elements(To& to, From&& from, std::index_sequence<Index...>) {
  static_assert(sizeof...(Index) == std::tuple_size<To>::value, "The tuples must have the same size");
  (static_cast<void>(cuda::std::get<Index>(to) = cuda::std::get<Index>(std::forward<From>(from))), ...);
}

template <class Left, class Right, size_t... Index>
constexpr bool equal_elements(const Left& a, const Right& b, std::index_sequence<Index...>) {
  return ((cuda::std::get<Index>(a) == cuda::std::get<Index>(b)) && ...);
}

template <size_t Index, class Left, class Right>
constexpr bool less_from([[maybe_unused]] const Left& a, [[maybe_unused]] const Right& b) {
  if constexpr (Index == std::tuple_size<Left>::value) {
    return false;
  } else {
    if (cuda::std::get<Index>(a) < cuda::std::get<Index>(b)) return true;
    return !(cuda::std::get<Index>(b) < cuda::std::get<Index>(a)) && less_from<Index + 1>(a, b);
  }
}

template <class Function, class Whole, size_t... Index>
constexpr decltype(auto) call_with(Function&& function, [[maybe_unused]] Whole&& whole, std::index_sequence<Index...>) {
  return cuda::std::invoke(std::forward<Function>(function), cuda::std::get<Index>(std::forward<Whole>(whole))...);
}

template <class Left, class Right, size_t... InLeft, size_t... InRight>
constexpr auto joined([[maybe_unused]] Left&& a, [[maybe_unused]] Right&& b, std::index_sequence<InLeft...>,
                      std::index_sequence<InRight...>) {
  return cuda::std::tuple<std::tuple_element_t<InLeft, std::decay_t<Left>>...,
                          std::tuple_element_t<InRight, std::decay_t<Right>>...>(
      cuda::std::get<InLeft>(std::forward<Left>(a))..., cuda::std::get<InRight>(std::forward<Right>(b))...);
}

template <class Tuple, class Parts, class = void>
constexpr bool is_made_from = false;
template <class... Types, class... Parts>
constexpr bool
    is_made_from<cuda::std::tuple<Types...>, void(Parts...), std::enable_if_t<sizeof...(Types) == sizeof...(Parts)>> =
        (std::is_constructible_v<Types, Parts> && ...);

// Whether a tuple of another library, such as Thrust's, has a second element.
template <class Whole>
using if_foreign =
    decltype(foreign_get<1>(std::declval<std::enable_if_t<!is_ordered<Whole>::value, const Whole&>>()), 0);

struct ignored {
  template <class T>
  constexpr const ignored& operator=(const T&) const {
    return *this;
  }
};

}  // namespace cuda_to_hip::detail::standard

namespace cuda::std {

template <class... Types>
class tuple : public cuda_to_hip_detail::elements<index_sequence_for<Types...>, Types...> {
  using Elements = cuda_to_hip_detail::elements<index_sequence_for<Types...>, Types...>;
  template <class... Parts>
  using if_made_from = enable_if_t<cuda_to_hip_detail::is_made_from<tuple, void(Parts&&...)>, int>;

 public:
  constexpr tuple() = default;
  // This one takes braces and null pointer constants.
  template <bool Some = sizeof...(Types) != 0, enable_if_t<Some, int> = 0>
  constexpr tuple(const Types&... parts) : Elements(cuda_to_hip_detail::from_parts(), parts...) {}
  template <class... Parts, enable_if_t<!(is_same_v<remove_cvref_t<Parts>, tuple> && ...), int> = 0,
            if_made_from<Parts...> = 0>
  constexpr tuple(Parts&&... parts) : Elements(cuda_to_hip_detail::from_parts(), ::std::forward<Parts>(parts)...) {}
  template <class... Others, if_made_from<const Others&...> = 0>
  constexpr tuple(const tuple<Others...>& other) : Elements(cuda_to_hip_detail::from_whole(), other) {}
  template <class Left, class Right, if_made_from<const Left&, const Right&> = 0>
  constexpr tuple(const pair<Left, Right>& other) : Elements(cuda_to_hip_detail::from_whole(), other) {}

  template <class Foreign, cuda_to_hip_detail::if_foreign<conditional_t<(sizeof...(Types) > 1), Foreign, int>> = 0>
  constexpr tuple(const Foreign& other) : Elements(cuda_to_hip_detail::from_whole(), other) {}

  template <class Other, enable_if_t<cuda_to_hip_detail::is_ordered<remove_cvref_t<Other>>::value, int> = 0>
  constexpr tuple& operator=(Other&& other) {
    cuda_to_hip_detail::assign_elements(*this, ::std::forward<Other>(other), cuda_to_hip_detail::indices_of<Other>());
    return *this;
  }

  constexpr void swap(tuple& other) {
    tuple<decay_t<Types>...> held = *this;
    *this = other;
    other = held;
  }
};

template <class... Types>
tuple(Types...) -> tuple<Types...>;
template <class Left, class Right>
tuple(pair<Left, Right>) -> tuple<Left, Right>;

inline constexpr cuda_to_hip_detail::ignored ignore{};

template <class... Types>
constexpr void swap(tuple<Types...>& a, tuple<Types...>& b) {
  a.swap(b);
}

template <class... Parts>
constexpr tuple<unwrap_ref_decay_t<Parts>...> make_tuple(Parts&&... parts) {
  return tuple<unwrap_ref_decay_t<Parts>...>(::std::forward<Parts>(parts)...);
}

template <class... Parts>
constexpr tuple<Parts&...> tie(Parts&... parts) noexcept {
  return tuple<Parts&...>(parts...);
}

template <class... Parts>
constexpr tuple<Parts&&...> forward_as_tuple(Parts&&... parts) noexcept {
  return tuple<Parts&&...>(::std::forward<Parts>(parts)...);
}

template <class Function, class Whole>
constexpr decltype(auto) apply(Function&& function, Whole&& whole) {
  return cuda_to_hip_detail::call_with(::std::forward<Function>(function), ::std::forward<Whole>(whole),
                                       cuda_to_hip_detail::indices_of<Whole>());
}

template <class T, class Whole>
constexpr T make_from_tuple(Whole&& whole) {
  return ::cuda::std::apply([](auto&&... parts) { return T(::std::forward<decltype(parts)>(parts)...); },
                            ::std::forward<Whole>(whole));
}

constexpr tuple<> tuple_cat() { return {}; }

template <class First, class... Rest>
constexpr auto tuple_cat(First&& first, Rest&&... rest) {
  auto tail = tuple_cat(::std::forward<Rest>(rest)...);
  return cuda_to_hip_detail::joined(::std::forward<First>(first), ::std::move(tail),
                                    cuda_to_hip_detail::indices_of<First>(),
                                    cuda_to_hip_detail::indices_of<decltype(tail)>());
}

template <class... Left, class... Right>
constexpr bool operator==(const tuple<Left...>& a, const tuple<Right...>& b) {
  static_assert(sizeof...(Left) == sizeof...(Right), "The tuples must have the same size");
  return cuda_to_hip_detail::equal_elements(a, b, index_sequence_for<Left...>());
}

template <class... Left, class... Right>
constexpr bool operator<(const tuple<Left...>& a, const tuple<Right...>& b) {
  static_assert(sizeof...(Left) == sizeof...(Right), "The tuples must have the same size");
  return cuda_to_hip_detail::less_from<0>(a, b);
}

}  // namespace cuda::std
