// The instructions of one code object, each decoded when it is first executed.
#pragma once

#include <amd_comgr/amd_comgr.h>

#include <atomic>
#include <cstdlib>
#include <deque>
#include <memory>
#include <mutex>
#include <string>

#include "decoding/instruction.h"
#include "loader/code_object.h"

namespace simulator {

class Program {
 public:
  // Every launch from a code object shares one Program, which is dropped after the code object is unloaded.
  static std::shared_ptr<Program> of(const std::shared_ptr<const LoadedCode>& code);

  explicit Program(const LoadedCode& code);
  ~Program();
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  // Thread-safe. An address in another code object, such as a callback's, is looked up there. Throws Unsupported for
  // one outside all code, or for an instruction that cannot be executed.
  const Instruction& at(u64 address) {
    const u64 offset = address - begin_;
    if (offset < size_ && offset % 4 == 0) [[likely]] {
      if (const Instruction* known = std::atomic_ref(slots_[offset / 4]).load(std::memory_order_acquire)) [[likely]] {
        return *known;
      }
    }
    return decode(address);
  }

 private:
  const Instruction& decode(u64 address);

  u64 begin_;
  u64 size_;
  const Instruction** slots_;  // One for each word. calloc leaves the pages of unused code untouched.
  std::mutex mutex_;
  std::deque<Instruction> instructions_;
  amd_comgr_disassembly_info_t disassembler_{};
};

}  // namespace simulator
