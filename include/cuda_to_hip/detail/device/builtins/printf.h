// printf with strings.
//
// HIP's host finds the argument after a string by the number of characters that it printed, so a width or a precision
// makes it read the wrong memory. And clang passes a string's address instead of its text unless it knows the format.
// This overload takes those calls, and writes the strings into the format. Every other call stays HIP's.
#pragma once

#include "declare.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::printing {

using word = unsigned long long;

// These are in ROCm's device library.
extern "C" {
__device__ unsigned long __ockl_printf_begin(unsigned long version);
__device__ unsigned long __ockl_printf_append_args(unsigned long message, unsigned count, unsigned long, unsigned long,
                                                   unsigned long, unsigned long, unsigned long, unsigned long,
                                                   unsigned long, unsigned is_last);
}

// The letter that ends the conversion whose '%' is at `at`, or else the end of the format.
__host__ __device__ constexpr const char* conversion_end(const char* at) {
  for (++at; *at; ++at) {
    for (const char* letter = "%diouxXfFeEgGaAcspn"; *letter; ++letter) {
      if (*at == *letter) return at;
    }
  }
  return at;
}

__host__ __device__ constexpr bool has_only_plain_strings(const char* format) {
  for (const char* at = format; *at; ++at) {
    if (*at != '%') continue;
    const char* const end = conversion_end(at);
    if (!*end || (*end == 's' && end != at + 1)) return !*end;
    at = end;
  }
  return true;
}

// One message to the host, which is a format and then its arguments, sent seven words at a time.
class message {
 public:
  __device__ message() : handle_(__ockl_printf_begin(0)) {}

  __device__ void put_word(word value) {
    if (count_ == 7) send(false);
    words_[count_++] = value;
  }

  // A zero ends the format.
  __device__ void put(char letter) {
    letters_ |= word{static_cast<unsigned char>(letter)} << 8 * letter_count_;
    if (++letter_count_ < 8 && letter) return;
    put_word(letters_);
    letters_ = letter_count_ = 0;
  }

  __device__ __attribute__((noinline)) int send(bool is_last) {
    const word* const w = words_;
    handle_ = __ockl_printf_append_args(handle_, count_, w[0], w[1], w[2], w[3], w[4], w[5], w[6], is_last);
    count_ = 0;
    return static_cast<int>(handle_);
  }

 private:
  word handle_, words_[7] = {}, letters_ = 0;
  unsigned count_ = 0, letter_count_ = 0;
};

// A call's arguments. Those that the host will need are moved to the front as the format is read.
struct arguments {
  word* values;
  unsigned count, taken, kept;

  __device__ word take() { return taken < count ? values[taken++] : 0; }
  __device__ void keep() {
    if (taken < count) values[kept++] = values[taken++];
  }
};

__device__ inline int read_number(const char*& at, arguments& given) {
  if (*at == '*') return ++at, static_cast<int>(given.take());
  int number = 0;
  for (; *at >= '0' && *at <= '9'; ++at) number = 10 * number + (*at - '0');
  return number;
}

// `at` is just after the '%' of a string's conversion.
__device__ inline void put_string(message& out, const char* at, arguments& given) {
  bool is_left = false;
  for (; *at == '-' || *at == '+' || *at == ' ' || *at == '#' || *at == '0'; ++at) is_left |= *at == '-';
  int width = read_number(at, given);
  if (width < 0) is_left = true, width = -width;
  const int precision = *at == '.' ? read_number(++at, given) : -1;
  const char* text = reinterpret_cast<const char*>(given.take());
  if (!text) text = "(null)";
  int length = 0;
  while (length != precision && text[length]) ++length;
  const int padding = width > length ? width - length : 0;
  for (int i = is_left ? 0 : -padding; i < length + (is_left ? padding : 0); ++i) {
    const char letter = i >= 0 && i < length ? text[i] : ' ';
    if (letter == '%') out.put('%');
    out.put(letter);
  }
}

__device__ inline __attribute__((noinline)) int print(const char* format, word* values, unsigned count) {
  if (!format) return -1;
  arguments given{values, count, 0, 0};
  message out;
  for (const char* at = format; *at;) {
    const char* const end = *at == '%' ? conversion_end(at) : at;
    if (!*end) break;
    if (end != at && *end == 's') {
      put_string(out, at + 1, given);
      at = end + 1;
      continue;
    }
    const bool converts = end != at && *end != '%';
    for (; at <= end; ++at) {
      if (converts && (*at == '*' || at == end)) given.keep();
      out.put(*at);
    }
  }
  out.put('\0');
  for (unsigned i = 0; i < given.kept; ++i) out.put_word(values[i]);
  return out.send(true);
}

template <class T>
__device__ word word_of(T value) {
  if constexpr (__is_floating_point(T)) {
    return __builtin_bit_cast(word, static_cast<double>(value));
  } else {
    return (word)value;  // a number, an enumerator or any pointer
  }
}

template <class T>
inline constexpr bool is_text = false;
template <class T>
inline constexpr bool is_text<T*> =
    __is_same(const volatile T, const volatile char) || __is_same(const volatile T, const volatile signed char) ||
    __is_same(const volatile T, const volatile unsigned char);

template <bool>
struct result_if {};
template <>
struct result_if<true> {
  using type = int;
};

template <class T>
inline constexpr bool is_word = !__is_class(T) && !__is_union(T) && !__is_member_pointer(T);

template <class... Arguments>
using result = typename result_if<(is_text<Arguments> || ...) && (is_word<Arguments> && ...)>::type;

}  // namespace cuda_to_hip::detail::printing

template <class... Arguments>
__device__ cuda_to_hip::detail::printing::result<Arguments...> printf(const char* format, Arguments... arguments)
    __attribute__((enable_if(!__builtin_constant_p(cuda_to_hip::detail::printing::has_only_plain_strings(format)) ||
                                 !cuda_to_hip::detail::printing::has_only_plain_strings(format),
                             ""))) {
  cuda_to_hip::detail::printing::word values[] = {cuda_to_hip::detail::printing::word_of(arguments)...};
  return cuda_to_hip::detail::printing::print(format, values, sizeof...(arguments));
}

namespace std {
using ::printf;  // NOLINT(bugprone-std-namespace-modification)
}
#endif
