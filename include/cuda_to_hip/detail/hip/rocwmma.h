// rocWMMA calculates with its xfloat32 before it declares that to be a floating-point type. CUDA's operators for __half
// are global, so trying them would settle the question first; while the answer is incomplete they merely do not match.
// Included ahead of rocwmma/rocwmma.hpp.
#include <rocwmma/rocwmma-version.hpp>
#include <type_traits>

#if defined(__HIP__) && ROCWMMA_VERSION_MAJOR < 4
struct rocwmma_xfloat32;

template <>
struct std::is_floating_point<rocwmma_xfloat32>;
#endif
