// Turns a DPP control into the lane that each lane reads.
#pragma once

#include <memory>

#include "decoding/statement.h"

namespace simulator {

// Null when the statement has no DPP control.
std::unique_ptr<Dpp> take_dpp(Statement& statement, const Instruction& instruction);

}  // namespace simulator
