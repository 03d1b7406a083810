#include "memory/pages.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <deque>
#include <mutex>

#include "memory/immortal.h"
#include "memory/registry.h"
#include "report.h"

namespace simulator {
namespace {

constexpr int anonymous = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
constexpr uint64_t address_space_size = uint64_t{1} << 47;

// Large blocks are copy-on-write views of one file of poison, repeated.
constexpr uint64_t poison_file_size = 4 << 20;
constexpr uint64_t largest_filled_block = 64 * 1024;

int create_poison_file() {
  const int file = memfd_create("poison", MFD_CLOEXEC);
  if (file < 0 || ftruncate(file, poison_file_size) != 0) {
    return -1;
  }
  void* view = mmap(nullptr, poison_file_size, PROT_WRITE, MAP_SHARED | MAP_POPULATE, file, 0);
  if (view == MAP_FAILED) {
    return -1;
  }
  fill_with_poison(address_of(view), poison_file_size);
  munmap(view, poison_file_size);
  return file;
}

bool poison_pages(uint64_t begin, uint64_t size) {
  if (size <= largest_filled_block) {
    fill_with_poison(begin, size);
    return true;
  }
  static const int file = create_poison_file();
  for (uint64_t offset = 0; offset < size; offset += poison_file_size) {
    if (mmap(pointer_to(begin + offset), std::min(poison_file_size, size - offset), PROT_READ | PROT_WRITE,
             MAP_PRIVATE | MAP_FIXED | MAP_NORESERVE, file, 0) == MAP_FAILED) {
      return false;
    }
  }
  return true;
}

void unmap(Range range) {
  if (range.begin < range.end) {
    munmap(pointer_to(range.begin), range.end - range.begin);
  }
}

Range with_guards(uint64_t begin, uint64_t size) {
  return {begin - guard_size, begin + round_up(size, page_size) + guard_size};
}

struct Quarantine {
  std::mutex mutex;
  std::deque<Range> ranges;
  uint64_t size = 0;
};

}  // namespace

uint64_t map_pages(uint64_t size, Contents contents, uint64_t alignment, uint64_t preferred) {
  if (size >= address_space_size || alignment >= address_space_size) {
    return 0;
  }
  // The guards have the same protection as the block, because Linux limits the number of distinct mappings.
  const uint64_t length = round_up(size, page_size) + 2 * guard_size + alignment - page_size;
  const int protection = contents == Contents::inaccessible ? PROT_NONE : PROT_READ | PROT_WRITE;
  void* block =
      mmap(pointer_to(preferred > guard_size ? preferred - guard_size : 0), length, protection, anonymous, -1, 0);
  if (block == MAP_FAILED) {
    return 0;
  }
  const uint64_t begin = round_up(address_of(block) + guard_size, alignment);
  const Range kept = with_guards(begin, size);
  unmap({address_of(block), kept.begin});
  unmap({kept.end, address_of(block) + length});
  if (contents == Contents::poison && !poison_pages(begin, round_up(size, page_size))) {
    unmap(kept);
    return 0;
  }
  remove_adopted_regions(kept);  // Any that remain here were unmapped without notice.
  return begin;
}

void unmap_pages(uint64_t begin, uint64_t size) {
  const Range range = with_guards(begin, size);
  make_inaccessible(range.begin, range.end - range.begin);

  auto& quarantine = immortal<Quarantine>();
  const std::lock_guard lock(quarantine.mutex);
  quarantine.ranges.push_back(range);
  quarantine.size += range.end - range.begin;
  while (quarantine.ranges.size() > quarantine_length || quarantine.size > address_space_size / 16) {
    const Range oldest = quarantine.ranges.front();
    unmap(oldest);
    quarantine.size -= oldest.end - oldest.begin;
    quarantine.ranges.pop_front();
  }
}

void make_inaccessible(uint64_t begin, uint64_t size) {
  if (mmap(pointer_to(begin), size, PROT_NONE, anonymous | MAP_FIXED, -1, 0) == MAP_FAILED) {
    stop("cannot free memory: the process has too many mappings (see vm.max_map_count)");
  }
}

void fill_with_poison(uint64_t begin, uint64_t size) {
  std::fill_n(static_cast<uint32_t*>(pointer_to(begin)), size / sizeof(uint32_t), memory_poison);
}

bool is_mapped(uint64_t address) {
  unsigned char resident = 0;
  return mincore(pointer_to(address / page_size * page_size), page_size, &resident) == 0;
}

}  // namespace simulator
