// An instruction's modifiers. Its function takes its types as template arguments, and then one of these for each other
// modifier that is more than a hint. One that C++ reserves ends in an underscore.
#pragma once

#include "types.h"

#ifdef __HIP_DEVICE_COMPILE__
namespace cuda_to_hip::detail::ptx {

namespace mod {
// clang-format off
struct rn; struct rz; struct rm; struct rp; struct rna; struct rni; struct rzi; struct rmi; struct rpi;
struct ftz; struct sat; struct satfinite; struct relu; struct approx; struct full;
struct NaN; struct xorsign; struct abs;
struct lo; struct hi; struct wide; struct cc; struct shiftamt; struct clamp; struct wrap; struct l; struct r;
struct f4e; struct b4e; struct rc8; struct ecl; struct ecr; struct rc16; struct po; struct shr7; struct shr15;
struct eq; struct ne; struct lt; struct le; struct gt; struct ge; struct ls; struct hs;
struct equ; struct neu; struct ltu; struct leu; struct gtu; struct geu; struct num; struct nan;
struct finite; struct infinite; struct number; struct notanumber; struct normal; struct subnormal;
struct and_; struct or_; struct xor_; struct add; struct min; struct max; struct inc; struct dec;
struct exch; struct cas; struct popc;
struct global; struct shared; struct local; struct const_; struct to; struct v2; struct v4;
struct volatile_; struct relaxed; struct acquire; struct release; struct acq_rel; struct sc;
struct cta; struct gpu; struct gl; struct sys; struct cg; struct cv; struct wt;
struct up; struct down; struct bfly; struct idx; struct all; struct any; struct uni; struct ballot;
// clang-format on
}  // namespace mod

template <class Wanted, class... M>
inline constexpr bool has = (__is_same(Wanted, M) || ...);

}  // namespace cuda_to_hip::detail::ptx
#endif
