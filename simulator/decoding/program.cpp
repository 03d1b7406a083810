#include "decoding/program.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <new>

#include "decoding/statement.h"
#include "instructions/table.h"
#include "target.h"

namespace simulator {
namespace {

struct Disassembly {
  u64 end;
  std::string text;
};

u64 read_code(u64 from, char* to, u64 size, void* context) {
  const u64 end = static_cast<Disassembly*>(context)->end;
  const u64 available = from < end ? std::min(size, end - from) : 0;
  std::memcpy(to, reinterpret_cast<const void*>(from), available);
  return available;
}

void receive_text(const char* text, void* context) {
  static_cast<Disassembly*>(context)->text = text + std::strspn(text, " \t");
}

}  // namespace

std::shared_ptr<Program> Program::of(const std::shared_ptr<const LoadedCode>& code) {
  struct Entry {
    std::weak_ptr<const LoadedCode> code;
    std::shared_ptr<Program> program;
  };
  // Never destroyed: queues may still be running kernels while the process exits.
  static auto& programs = *new std::map<u64, Entry>;
  static std::mutex mutex;

  const std::scoped_lock lock(mutex);
  if (!programs.contains(code->id)) {
    std::erase_if(programs, [](const auto& entry) { return entry.second.code.expired(); });
    programs[code->id] = {code, std::make_shared<Program>(*code)};
  }
  return programs[code->id].program;
}

Program::Program(const LoadedCode& code) : begin_(code.begin), size_(code.end - code.begin) {
  // comgr decodes RDNA as wave32. Wave64 has the same encodings, and a lane mask is as wide as the running wave.
  const std::string isa(target().isa_name);
  if (amd_comgr_create_disassembly_info(
          isa.c_str(), read_code, receive_text, [](u64, void*) {}, &disassembler_) != AMD_COMGR_STATUS_SUCCESS) {
    throw Unsupported("comgr cannot disassemble " + isa);
  }
  slots_ = static_cast<const Instruction**>(std::calloc(size_ / 4 + 1, sizeof(const Instruction*)));
  if (slots_ == nullptr) {
    throw std::bad_alloc();
  }
}

Program::~Program() {
  amd_comgr_destroy_disassembly_info(disassembler_);
  std::free(static_cast<void*>(slots_));
}

const Instruction& Program::decode(u64 address) {
  const u64 offset = address - begin_;
  if (offset >= size_) {
    if (const auto other = find_code(address)) {
      return of(other)->at(address);
    }
  }
  if (offset >= size_ || offset % 4 != 0) {
    throw Unsupported("a jump to an address that holds no instruction");
  }
  const std::scoped_lock lock(mutex_);
  if (slots_[offset / 4] != nullptr) {
    return *slots_[offset / 4];
  }
  Disassembly line{.end = begin_ + size_, .text = {}};
  u64 size = 0;
  if (amd_comgr_disassemble_instruction(disassembler_, address, &line, &size) != AMD_COMGR_STATUS_SUCCESS) {
    throw Unsupported("an encoding that " + std::string(target().name) + " does not have");
  }
  Instruction instruction;
  try {
    instruction = decode_text(line.text, *reinterpret_cast<const u32*>(address));
  } catch (const Unsupported& problem) {
    throw Unsupported(std::string(problem.what()) + " in '" + line.text + "'");
  }
  instruction.size = size;
  instruction.address = address;
  instruction.text = std::move(line.text);
  const Instruction& stored = instructions_.emplace_back(std::move(instruction));
  std::atomic_ref(slots_[offset / 4]).store(&stored, std::memory_order_release);
  return stored;
}

}  // namespace simulator
