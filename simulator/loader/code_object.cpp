#include "loader/code_object.h"

#include <cxxabi.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <mutex>
#include <vector>

#include "loader/elf_file.h"
#include "memory/immortal.h"
#include "memory/pages.h"
#include "memory/registry.h"

namespace simulator {
namespace {

constexpr std::string_view descriptor_suffix = ".kd";

// The dynamic relocations of LLVM's AMDGPU back end.
enum class Relocation : uint32_t { abs32_lo = 1, abs32_hi = 2, abs64 = 3, abs32 = 6, relative64 = 13 };

struct Image;

struct Images {
  std::mutex mutex;
  std::map<uint64_t, std::weak_ptr<const Image>> by_address;
};

struct Image : LoadedCode {
  Image() : LoadedCode{} {}
  Image(const Image&) = delete;
  Image& operator=(const Image&) = delete;
  ~Image() {
    if (begin == 0) {
      return;
    }
    auto& images = immortal<Images>();
    const std::lock_guard lock(images.mutex);
    images.by_address.erase(begin);
    remove_region(begin, MemoryKind::code);
    unmap_pages(begin, end - begin);
  }

  std::vector<std::byte> file;
  std::map<uint64_t, std::string_view> kernels;  // Symbol names by descriptor address.
};

void write(const Image& image, uint64_t offset, const void* data, uint64_t size) {
  if (offset > image.end - image.begin || size > image.end - image.begin - offset) {
    throw std::runtime_error("a segment or relocation lies outside the image");
  }
  std::memcpy(pointer_to(image.begin + offset), data, size);
}

void load_segments(Image& image, const ElfFile& elf) {
  uint64_t size = 0;
  uint64_t alignment = page_size;
  for (const Elf64_Phdr& segment : elf.segments) {
    if (segment.p_type == PT_LOAD) {
      size = std::max(size, segment.p_vaddr + segment.p_memsz);
      alignment = std::max(alignment, segment.p_align);
    }
  }
  // The compiler widens scalar loads up to their alignment, so the last variable needs the rest of its cache line.
  size = round_up(size, 64);
  image.begin = image.load_base = size != 0 ? map_pages(size, Contents::zeros, alignment) : 0;
  if (image.begin == 0) {
    throw std::runtime_error("its segments cannot be mapped");
  }
  image.end = image.begin + size;
  for (const Elf64_Phdr& segment : elf.segments) {
    if (segment.p_type == PT_LOAD) {
      write(image, segment.p_vaddr, slice(elf.bytes, segment.p_offset, segment.p_filesz).data(), segment.p_filesz);
    }
  }
}

void read_symbols(Image& image, const ElfFile& elf, const Elf64_Shdr& section) {
  for (const Elf64_Sym& entry : read_table<Elf64_Sym>(elf.contents(section))) {
    if (entry.st_shndx == SHN_UNDEF || ELF64_ST_TYPE(entry.st_info) != STT_OBJECT) {
      continue;
    }
    const std::string_view name = elf.string(section.sh_link, entry.st_name);
    Symbol symbol{image.load_base + entry.st_value, entry.st_size, name.ends_with(descriptor_suffix)};
    symbol.is_constant = !symbol.is_kernel && (elf.sections.at(entry.st_shndx).sh_flags & SHF_WRITE) == 0;
    image.symbols.emplace(name, symbol);
    if (symbol.is_kernel) {
      image.kernels.emplace(symbol.address, name.substr(0, name.size() - descriptor_suffix.size()));
    }
  }
}

uint64_t resolve(const Image& image, const ElfFile& elf, const Elf64_Shdr& table, uint64_t index,
                 const SymbolTable& externals) {
  const auto entry = read_at<Elf64_Sym>(elf.contents(table), index * sizeof(Elf64_Sym));
  if (entry.st_shndx != SHN_UNDEF) {
    return entry.st_shndx == SHN_ABS ? entry.st_value : image.load_base + entry.st_value;
  }
  const std::string_view name = elf.string(table.sh_link, entry.st_name);
  if (auto external = externals.find(name); external != externals.end()) {
    return external->second.address;
  }
  if (index == 0 || ELF64_ST_BIND(entry.st_info) == STB_WEAK) {
    return 0;
  }
  throw std::runtime_error("symbol " + std::string(name) + " is undefined");
}

void relocate(const Image& image, const ElfFile& elf, const Elf64_Shdr& section, const SymbolTable& externals) {
  for (const Elf64_Rela& entry : read_table<Elf64_Rela>(elf.contents(section))) {
    const auto store = [&](auto value) { write(image, entry.r_offset, &value, sizeof(value)); };
    const uint64_t value =
        resolve(image, elf, elf.sections.at(section.sh_link), ELF64_R_SYM(entry.r_info), externals) + entry.r_addend;
    switch (static_cast<Relocation>(ELF64_R_TYPE(entry.r_info))) {
      case Relocation::abs32:
      case Relocation::abs32_lo:
        store(static_cast<uint32_t>(value));
        break;
      case Relocation::abs32_hi:
        store(static_cast<uint32_t>(value >> 32));
        break;
      case Relocation::abs64:
        store(value);
        break;
      case Relocation::relative64:
        store(image.load_base + entry.r_addend);
        break;
      default:
        throw std::runtime_error("relocation type " + std::to_string(ELF64_R_TYPE(entry.r_info)) + " is not supported");
    }
  }
}

std::shared_ptr<const Image> find_image(uint64_t address) {
  std::shared_ptr<const Image> image;  // Declared before the lock, which its destructor takes.
  auto& images = immortal<Images>();
  const std::lock_guard lock(images.mutex);
  if (auto after = images.by_address.upper_bound(address); after != images.by_address.begin()) {
    image = std::prev(after)->second.lock();
  }
  return image && address < image->end ? image : nullptr;
}

std::string demangle(const std::string& name) {
  if (!name.starts_with("_Z")) {
    return name;
  }
  const std::unique_ptr<char, void (*)(void*)> text(abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr),
                                                    std::free);
  return text ? text.get() : name;
}

}  // namespace

std::shared_ptr<const LoadedCode> load_code(std::span<const std::byte> file, const SymbolTable& externals) {
  static std::atomic<uint64_t> next_id{1};
  auto image = std::make_shared<Image>();
  image->id = next_id++;
  image->file.assign(file.begin(), file.end());
  image->elf = image->file;

  const ElfFile elf(image->elf);
  if (!is_elf64(file) || elf.header.e_machine != EM_AMDGPU || elf.header.e_type != ET_DYN) {
    throw std::runtime_error("it is not a linked AMDGPU ELF file");
  }
  load_segments(*image, elf);
  for (const Elf64_Shdr& section : elf.sections) {
    if (section.sh_type == SHT_DYNSYM) {
      read_symbols(*image, elf, section);
    } else if (section.sh_type == SHT_RELA && (section.sh_flags & SHF_ALLOC) != 0) {
      relocate(*image, elf, section, externals);
    }
  }

  add_region({{image->begin, image->end}, MemoryKind::code});
  auto& images = immortal<Images>();
  const std::lock_guard lock(images.mutex);
  images.by_address.emplace(image->begin, image);
  return image;
}

std::shared_ptr<const LoadedCode> find_code(uint64_t address) { return find_image(address); }

std::string kernel_name(uint64_t descriptor) {
  const auto image = find_image(descriptor);
  if (!image || !image->kernels.contains(descriptor)) {
    return {};
  }
  return demangle(std::string(image->kernels.at(descriptor)));
}

}  // namespace simulator
