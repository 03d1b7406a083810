// Moves aside the atomic functions of which HIP has more overloads than CUDA. No include guard.
//
// Normally HIP's are read under these names, and the macros are then removed. Under hiprtc HIP's have the real names,
// so the macros stay, and ours and the program's are declared under these.
#define atomicAdd(...) cuda_to_hip_moved_atomicAdd(__VA_ARGS__)
#define atomicAdd_system(...) cuda_to_hip_moved_atomicAdd_system(__VA_ARGS__)
#define atomicSub(...) cuda_to_hip_moved_atomicSub(__VA_ARGS__)
#define atomicSub_system(...) cuda_to_hip_moved_atomicSub_system(__VA_ARGS__)
#define atomicExch(...) cuda_to_hip_moved_atomicExch(__VA_ARGS__)
#define atomicExch_system(...) cuda_to_hip_moved_atomicExch_system(__VA_ARGS__)
#define atomicMin(...) cuda_to_hip_moved_atomicMin(__VA_ARGS__)
#define atomicMin_system(...) cuda_to_hip_moved_atomicMin_system(__VA_ARGS__)
#define atomicMax(...) cuda_to_hip_moved_atomicMax(__VA_ARGS__)
#define atomicMax_system(...) cuda_to_hip_moved_atomicMax_system(__VA_ARGS__)
#define atomicAnd(...) cuda_to_hip_moved_atomicAnd(__VA_ARGS__)
#define atomicAnd_system(...) cuda_to_hip_moved_atomicAnd_system(__VA_ARGS__)
#define atomicOr(...) cuda_to_hip_moved_atomicOr(__VA_ARGS__)
#define atomicOr_system(...) cuda_to_hip_moved_atomicOr_system(__VA_ARGS__)
#define atomicXor(...) cuda_to_hip_moved_atomicXor(__VA_ARGS__)
#define atomicXor_system(...) cuda_to_hip_moved_atomicXor_system(__VA_ARGS__)
#define atomicCAS(...) cuda_to_hip_moved_atomicCAS(__VA_ARGS__)
#define atomicCAS_system(...) cuda_to_hip_moved_atomicCAS_system(__VA_ARGS__)
