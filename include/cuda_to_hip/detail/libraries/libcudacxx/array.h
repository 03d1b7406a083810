// cuda/std/array. The standard library's fill, swap and comparisons are for the host before C++20, and so are its
// checks of an index.
#pragma once

#include <iterator>
#include <stdexcept>

#include "get.h"

namespace cuda_to_hip::detail::standard {

constexpr size_t checked_index(size_t index, size_t size) {
#if defined(__HIP_DEVICE_COMPILE__) || !defined(__cpp_exceptions)
  if (index >= size) __builtin_trap();
#else
  if (index >= size) throw std::out_of_range("the index is beyond the array");
#endif
  return index;
}

}  // namespace cuda_to_hip::detail::standard

namespace cuda::std {

template <class T, size_t Size>
struct array {
  using value_type = T;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  using reference = T&;
  using const_reference = const T&;
  using pointer = T*;
  using const_pointer = const T*;
  using iterator = T*;
  using const_iterator = const T*;
  using reverse_iterator = ::std::reverse_iterator<T*>;
  using const_reverse_iterator = ::std::reverse_iterator<const T*>;

  constexpr size_t size() const noexcept { return Size; }
  constexpr size_t max_size() const noexcept { return Size; }
  constexpr bool empty() const noexcept { return Size == 0; }

  constexpr T* data() noexcept { return cuda_to_hip_items; }
  constexpr const T* data() const noexcept { return cuda_to_hip_items; }
  constexpr T& operator[](size_t index) noexcept { return data()[index]; }
  constexpr const T& operator[](size_t index) const noexcept { return data()[index]; }
  constexpr T& at(size_t index) { return data()[cuda_to_hip_detail::checked_index(index, Size)]; }
  constexpr const T& at(size_t index) const { return data()[cuda_to_hip_detail::checked_index(index, Size)]; }
  constexpr T& front() noexcept { return data()[0]; }
  constexpr const T& front() const noexcept { return data()[0]; }
  constexpr T& back() noexcept { return data()[Size - 1]; }
  constexpr const T& back() const noexcept { return data()[Size - 1]; }

  constexpr T* begin() noexcept { return data(); }
  constexpr const T* begin() const noexcept { return data(); }
  constexpr const T* cbegin() const noexcept { return data(); }
  constexpr T* end() noexcept { return data() + Size; }
  constexpr const T* end() const noexcept { return data() + Size; }
  constexpr const T* cend() const noexcept { return end(); }
  constexpr reverse_iterator rbegin() noexcept { return reverse_iterator(end()); }
  constexpr const_reverse_iterator rbegin() const noexcept { return const_reverse_iterator(end()); }
  constexpr reverse_iterator rend() noexcept { return reverse_iterator(begin()); }
  constexpr const_reverse_iterator rend() const noexcept { return const_reverse_iterator(begin()); }

  constexpr void fill(const T& value) {
    for (T& item : *this) item = value;
  }
  constexpr void swap(array& other) { ::cuda::std::swap(*this, other); }

  T cuda_to_hip_items[Size == 0 ? 1 : Size];
};

template <class T, class... Rest>
array(T, Rest...) -> array<T, 1 + sizeof...(Rest)>;

template <class T, size_t Size>
constexpr array<remove_cv_t<T>, Size> to_array(T (&items)[Size]) {
  array<remove_cv_t<T>, Size> result{};
  for (size_t i = 0; i < Size; ++i) result[i] = items[i];
  return result;
}

template <class T, size_t Size>
constexpr array<remove_cv_t<T>, Size> to_array(T (&&items)[Size]) {
  return ::cuda::std::to_array(items);
}

template <class T, size_t Size>
constexpr bool operator==(const array<T, Size>& a, const array<T, Size>& b) {
  for (size_t i = 0; i != Size; ++i) {
    if (!(a[i] == b[i])) return false;
  }
  return true;
}

template <class T, size_t Size>
constexpr bool operator<(const array<T, Size>& a, const array<T, Size>& b) {
  for (size_t i = 0; i != Size; ++i) {
    if (a[i] < b[i]) return true;
    if (b[i] < a[i]) return false;
  }
  return false;
}

}  // namespace cuda::std

template <class T, std::size_t Size>
struct std::tuple_size<cuda::std::array<T, Size>> : integral_constant<size_t, Size> {};

template <std::size_t Index, class T, std::size_t Size>
struct std::tuple_element<Index, cuda::std::array<T, Size>> {
  static_assert(Index < Size, "The index is beyond the array");
  using type = T;
};
