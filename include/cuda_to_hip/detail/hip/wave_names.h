// Gives the enclosing namespace, of one of ROCm's libraries, the wavefront's meaning of the warp's names. No include
// guard.
constexpr int warpSize = ::cuda_to_hip::detail::wave_lanes;

using ::rocprim::__shfl;
using ::rocprim::__shfl_down;
using ::rocprim::__shfl_up;
using ::rocprim::__shfl_xor;
using ::rocprim::cuda_to_hip_votes_here;
