// Closes begin_hip_floats.h. No include guard.
#pragma pop_macro("__half_raw")
#pragma pop_macro("__half2_raw")
#pragma pop_macro("float2")
#pragma pop_macro("float4")
#pragma pop_macro("double2")
#pragma pop_macro("double4")

#include "end_hip_names.h"
