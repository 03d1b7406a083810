// Runs vector instructions: fetches operands, applies modifiers, and writes the active lanes of the result.
#pragma once

#include "decoding/instruction.h"
#include "execution/wave.h"

namespace simulator {

void run_vector(Wave& wave, const Instruction& instruction);
// The same, once and whatever EXEC holds, from and to scalar registers. A comparison sets SCC, and a 16-bit result
// clears the rest of its register.
void run_on_scalars(Wave& wave, const Instruction& instruction);

// Makes `first` and `second` the two halves of one instruction.
void pair_up(Instruction& first, Instruction second);

// An operand's value in every lane. The result is the register itself, or else `spare`, which has room for two rows.
const Row* fetch(const Wave& wave, const Operand& operand, Row* spare);

// Writes a value of up to 32 bits to the part of a register that `destination` names. Spoils `value`.
void store_part(Wave& wave, const Operand& destination, Row& value, u64 mask);

}  // namespace simulator
