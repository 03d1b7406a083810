// For the headers that need more than the C++11 with which a host file can use the runtime and the driver.
#pragma once

#if defined(__cplusplus) && __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#error "CudaToHip needs C++17 or later for this header on AMD: compile with -std=c++17"
#endif
