// A build that names CUDA as Thrust's device system asks for the default, which is rocThrust's HIP system.
#pragma once

#ifdef THRUST_DEVICE_SYSTEM
#pragma push_macro("THRUST_DEVICE_SYSTEM_CUDA")
#undef THRUST_DEVICE_SYSTEM_CUDA
#define THRUST_DEVICE_SYSTEM_CUDA 1
#if THRUST_DEVICE_SYSTEM == 1
#undef THRUST_DEVICE_SYSTEM
#endif
#undef THRUST_DEVICE_SYSTEM_CUDA
#pragma pop_macro("THRUST_DEVICE_SYSTEM_CUDA")
#endif
