// What nvcc gives every file: its macros, its leniency, its qualifiers and the vector types.
#pragma once

// HIP is read first, so that it never takes the compiler for nvcc.
#include "../hip/runtime.h"
#include "compiler_macros.h"
#include "leniency.h"
#include "qualifiers.h"
