// Plain HIP against host references. The topics share one translation unit, since each is compiled for every
// target, and parsing the headers takes longer than compiling the tests.
#include "atomics.h"
#include "controls.h"
#include "language.h"
#include "maths.h"
#include "uniform.h"
#include "waves.h"
