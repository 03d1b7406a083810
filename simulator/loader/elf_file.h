// A bounds-checked view of a 64-bit ELF file.
#pragma once

#include <elf.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace simulator {

using Bytes = std::span<const std::byte>;

// These throw std::runtime_error rather than read past the end.
inline Bytes slice(Bytes bytes, uint64_t offset, uint64_t size) {
  if (offset > bytes.size() || size > bytes.size() - offset) {
    throw std::runtime_error("the file is truncated or corrupt");
  }
  return bytes.subspan(offset, size);
}

template <typename T>
T read_at(Bytes bytes, uint64_t offset) {
  T value;
  std::memcpy(&value, slice(bytes, offset, sizeof(T)).data(), sizeof(T));
  return value;
}

template <typename T>
std::vector<T> read_table(Bytes bytes) {
  std::vector<T> table;
  for (uint64_t offset = 0; offset < bytes.size(); offset += sizeof(T)) {
    table.push_back(read_at<T>(bytes, offset));
  }
  return table;
}

inline std::string_view as_text(Bytes bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }

inline bool is_elf64(Bytes bytes) { return as_text(bytes).starts_with(ELFMAG "\2"); }

struct ElfFile {
  explicit ElfFile(Bytes file)
      : bytes(file),
        header(read_at<Elf64_Ehdr>(file, 0)),
        segments(read_table<Elf64_Phdr>(slice(file, header.e_phoff, header.e_phnum * sizeof(Elf64_Phdr)))),
        sections(read_table<Elf64_Shdr>(slice(file, header.e_shoff, header.e_shnum * sizeof(Elf64_Shdr)))) {}

  Bytes contents(const Elf64_Shdr& section) const { return slice(bytes, section.sh_offset, section.sh_size); }

  std::string_view string(unsigned string_section, uint64_t offset) const {
    const std::string_view rest = as_text(contents(sections.at(string_section))).substr(offset);
    return rest.substr(0, rest.find('\0'));
  }

  Bytes bytes;
  Elf64_Ehdr header;
  std::vector<Elf64_Phdr> segments;
  std::vector<Elf64_Shdr> sections;
};

}  // namespace simulator
