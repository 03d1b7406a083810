// AMDGPU code objects, loaded into host memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>

namespace simulator {

struct Symbol {
  uint64_t address;
  uint64_t size;
  bool is_kernel;  // The address is that of a kernel descriptor.
  bool is_constant = false;
};

using SymbolTable = std::map<std::string, Symbol, std::less<>>;

struct LoadedCode {
  uint64_t id;         // Never reused, so it can key a cache.
  uint64_t load_base;  // A loaded address less load_base is an address in the ELF file.
  uint64_t begin;
  uint64_t end;
  std::span<const std::byte> elf;
  SymbolTable symbols;
};

// Copies and relocates an ELF file, taking its undefined symbols from `externals`. It is unloaded when the last
// pointer to it goes. Throws an exception that gives the reason if the file cannot be loaded.
std::shared_ptr<const LoadedCode> load_code(std::span<const std::byte> elf, const SymbolTable& externals);

// The code object that holds `address`, or null. Its memory stays mapped while the result is held. Thread-safe.
std::shared_ptr<const LoadedCode> find_code(uint64_t address);

// The demangled name of the kernel whose descriptor is at `descriptor`, or an empty string.
std::string kernel_name(uint64_t descriptor);

}  // namespace simulator
