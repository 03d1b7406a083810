// The host pages behind simulated memory.
#pragma once

#include <cstddef>
#include <cstdint>

namespace simulator {

inline constexpr uint64_t page_size = 4096;

// No other memory lies this close to either end of an allocation.
inline constexpr uint64_t guard_size = 64 * 1024;

// Freed addresses are not reused until this many later frees.
inline constexpr std::size_t quarantine_length = 1024;

// As a float or a double this is a NaN, as an index it is far out of bounds, and as a pointer it is invalid.
inline constexpr uint32_t memory_poison = 0xfff5a5a5;

constexpr uint64_t round_up(uint64_t value, uint64_t unit) { return (value + unit - 1) / unit * unit; }

inline uint64_t address_of(const volatile void* pointer) { return reinterpret_cast<uint64_t>(pointer); }
inline void* pointer_to(uint64_t address) { return reinterpret_cast<void*>(address); }

enum class Contents : uint8_t { zeros, poison, inaccessible };

// Maps pages between two guard gaps, at `preferred` if that is free. Large blocks take up memory only as they are
// written. Returns 0 on failure.
uint64_t map_pages(uint64_t size, Contents contents, uint64_t alignment = page_size, uint64_t preferred = 0);

// Gives back the memory of a result of map_pages, and puts its addresses in quarantine.
void unmap_pages(uint64_t begin, uint64_t size);

// Discards the contents of the pages and leaves them reserved.
void make_inaccessible(uint64_t begin, uint64_t size);

void fill_with_poison(uint64_t begin, uint64_t size);

// Whether the process has anything mapped at `address`.
bool is_mapped(uint64_t address);

}  // namespace simulator
