// cuda/std/span, which libcu++ has in C++17.
#pragma once

#include "array.h"

namespace cuda_to_hip::detail::standard {

inline constexpr size_t dynamic_extent = ~size_t{0};

template <size_t Extent>
struct span_size {
  constexpr explicit span_size(size_t) {}
  constexpr size_t size() const noexcept { return Extent; }
};

template <>
struct span_size<dynamic_extent> {
  constexpr explicit span_size(size_t count) : count_(count) {}
  constexpr size_t size() const noexcept { return count_; }

 private:
  size_t count_;
};

template <class Range>
using item_of = std::remove_pointer_t<decltype(std::data(std::declval<Range&>()))>;

}  // namespace cuda_to_hip::detail::standard

namespace cuda::std {

inline constexpr size_t dynamic_extent = cuda_to_hip_detail::dynamic_extent;

template <class T, size_t Extent = dynamic_extent>
class span : public cuda_to_hip_detail::span_size<Extent> {
  using Size = cuda_to_hip_detail::span_size<Extent>;

 public:
  using element_type = T;
  using value_type = remove_cv_t<T>;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  using pointer = T*;
  using const_pointer = const T*;
  using reference = T&;
  using const_reference = const T&;
  using iterator = T*;
  using reverse_iterator = ::std::reverse_iterator<T*>;
  static constexpr size_t extent = Extent;

  constexpr span() noexcept : Size(0), first_(nullptr) {}
  constexpr span(T* first, size_t count) : Size(count), first_(first) {}
  template <class End, enable_if_t<is_pointer_v<End>, int> = 0>
  constexpr span(T* first, End last) : span(first, static_cast<size_t>(last - first)) {}
  template <class Range, enable_if_t<!is_same_v<remove_cvref_t<Range>, span> &&
                                         is_convertible_v<cuda_to_hip_detail::item_of<Range> (*)[], T (*)[]>,
                                     int> = 0>
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): it refuses a span
  constexpr span(Range&& range) : span(::std::data(range), ::std::size(range)) {}

  using Size::size;
  constexpr size_t size_bytes() const noexcept { return size() * sizeof(T); }
  constexpr bool empty() const noexcept { return size() == 0; }

  constexpr T* data() const noexcept { return first_; }
  constexpr T& operator[](size_t index) const noexcept { return first_[index]; }
  constexpr T& at(size_t index) const { return first_[cuda_to_hip_detail::checked_index(index, size())]; }
  constexpr T& front() const noexcept { return first_[0]; }
  constexpr T& back() const noexcept { return first_[size() - 1]; }
  constexpr T* begin() const noexcept { return first_; }
  constexpr T* end() const noexcept { return first_ + size(); }
  constexpr reverse_iterator rbegin() const noexcept { return reverse_iterator(end()); }
  constexpr reverse_iterator rend() const noexcept { return reverse_iterator(begin()); }

  constexpr span<T> first(size_t count) const { return {first_, count}; }
  constexpr span<T> last(size_t count) const { return {end() - count, count}; }
  constexpr span<T> subspan(size_t offset, size_t count = dynamic_extent) const {
    return {first_ + offset, count == dynamic_extent ? size() - offset : count};
  }
  template <size_t Count>
  constexpr span<T, Count> first() const {
    return {first_, Count};
  }
  template <size_t Count>
  constexpr span<T, Count> last() const {
    return {end() - Count, Count};
  }
  template <size_t Offset, size_t Count = dynamic_extent>
  constexpr span<T, Count == dynamic_extent && Extent != dynamic_extent ? Extent - Offset : Count> subspan() const {
    return {first_ + Offset, subspan(Offset, Count).size()};
  }

 private:
  T* first_;
};

template <class T, class EndOrCount>
span(T*, EndOrCount) -> span<T>;
template <class T, size_t Size>
span(T (&)[Size]) -> span<T, Size>;
template <class T, size_t Size>
span(array<T, Size>&) -> span<T, Size>;
template <class T, size_t Size>
span(const array<T, Size>&) -> span<const T, Size>;
template <class Range>
span(Range&&) -> span<cuda_to_hip_detail::item_of<Range>>;

template <class T, size_t Extent>
constexpr span<const byte, Extent == dynamic_extent ? Extent : Extent * sizeof(T)> as_bytes(span<T, Extent> items) {
  return {static_cast<const byte*>(static_cast<const void*>(items.data())), items.size_bytes()};
}

template <class T, size_t Extent>
constexpr span<byte, Extent == dynamic_extent ? Extent : Extent * sizeof(T)> as_writable_bytes(span<T, Extent> items) {
  return {static_cast<byte*>(static_cast<void*>(items.data())), items.size_bytes()};
}

}  // namespace cuda::std
