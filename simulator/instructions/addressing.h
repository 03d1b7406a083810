// The operands and addresses of the vector memory instructions, in each address space.
#pragma once

#include "execution/access.h"
#include "instructions/table.h"

namespace simulator {

// Where a memory instruction keeps its operands among its sources.
namespace slot {
inline constexpr unsigned address = 0;
inline constexpr unsigned base = 1;  // A scalar address, or a buffer descriptor.
inline constexpr unsigned data = 2;
inline constexpr unsigned extra = 3;  // LDS: more data. Buffers: a scalar offset.
}  // namespace slot

struct SpaceName {
  Transfer::Space space;
  std::string_view prefix;
};

// The spaces whose instructions are named alike. LDS has names of its own.
inline constexpr SpaceName memory_spaces[] = {{Transfer::Space::flat, "flat"},
                                              {Transfer::Space::global, "global"},
                                              {Transfer::Space::scratch, "scratch"},
                                              {Transfer::Space::buffer, "buffer"}};

// Takes the operands and modifiers of an instruction whose `transfer.space` is set.
void take_memory_operands(Statement& statement, bool has_destination, unsigned data_operands, Instruction& instruction);

// Takes the modifiers that choose a cache policy. Returns whether they make the access coherent.
bool take_cache_policy(Statement& statement);

// Each lane's flat address. A buffer access that is out of range leaves the active set, as the hardware drops it.
void compute_addresses(const Wave& wave, const Instruction& instruction, i32 offset, Addresses& addresses);

}  // namespace simulator
