// Every test of the ROCm version and of the architecture, turned into named capabilities. No include guard: this
// is a part of config.h.

// Keeps a statement, or a last parameter or argument, out of builds that are not checked.
#ifdef CUDA_TO_HIP_CHECKED
#define CUDA_TO_HIP_DETAIL_IF_CHECKED(...) __VA_ARGS__
#else
#define CUDA_TO_HIP_DETAIL_IF_CHECKED(...)
#endif

// The family does not give the width, since RDNA has both, and clang's width macro is gone from newer releases.
// The 32-lane ballot exists exactly when the code being generated is wave32. The host pass only parses device code.
#if !defined(__HIP_DEVICE_COMPILE__)
#define CUDA_TO_HIP_DETAIL_WAVE_LANES 64
#elif defined(__SPIRV__)
#error "CudaToHip: SPIR-V leaves the wavefront size open; name real targets with --offload-arch"
#elif __has_builtin(__builtin_amdgcn_ballot_w32)
#define CUDA_TO_HIP_DETAIL_WAVE_LANES 32
#elif __has_builtin(__builtin_amdgcn_ballot_w64)
#define CUDA_TO_HIP_DETAIL_WAVE_LANES 64
#else
#error "CudaToHip: this compiler does not reveal the wavefront size"
#endif

// The byte dot products. gfx11 replaced the signed instruction by one that takes each operand's signedness.
#ifdef __HIP_DEVICE_COMPILE__
#define CUDA_TO_HIP_DETAIL_HAS_SIGNED_DOT4 __has_builtin(__builtin_amdgcn_sdot4)
#define CUDA_TO_HIP_DETAIL_HAS_MIXED_DOT4 __has_builtin(__builtin_amdgcn_sudot4)
#define CUDA_TO_HIP_DETAIL_HAS_UNSIGNED_DOT4 __has_builtin(__builtin_amdgcn_udot4)
#else
#define CUDA_TO_HIP_DETAIL_HAS_SIGNED_DOT4 0
#define CUDA_TO_HIP_DETAIL_HAS_MIXED_DOT4 0
#define CUDA_TO_HIP_DETAIL_HAS_UNSIGNED_DOT4 0
#endif

// Whether __half is HIP's class. A host compiler cannot read that, and hiprtc has read it before we can mend it.
#if CUDA_TO_HIP_DEVICE_LANGUAGE && !defined(__HIPCC_RTC__)
#define CUDA_TO_HIP_DETAIL_HIP_HALVES 1
#else
#define CUDA_TO_HIP_DETAIL_HIP_HALVES 0
#endif

// Before ROCm 6, the members of HIP's __half2 are raw bits.
#define CUDA_TO_HIP_DETAIL_HIP_HALF2_HOLDS_BITS (CUDA_TO_HIP_ROCM < 600)

// ROCm 7 takes __managed__ variables for plain host memory until the first launch.
#define CUDA_TO_HIP_DETAIL_REGISTERS_MANAGED_AT_LAUNCH (CUDA_TO_HIP_ROCM >= 700)

// Before ROCm 7, rocPRIM learns how to sort a type from a specialisation of its own, not from the type's traits.
#define CUDA_TO_HIP_DETAIL_ROCPRIM_HAS_CODEC_HEADER (CUDA_TO_HIP_ROCM < 700)

// Whether ROCm's maths libraries have the signatures that the shadow headers call.
#define CUDA_TO_HIP_DETAIL_HAS_LIBRARIES (CUDA_TO_HIP_ROCM >= 604)

// The generation of the architecture, in AMD's two lines, or 0. A generic target counts as the oldest GPU it runs on.
#if defined(__gfx950__)
#define CUDA_TO_HIP_DETAIL_CDNA 4
#elif defined(__gfx940__) || defined(__gfx941__) || defined(__gfx942__) || defined(__gfx9_4_generic__)
#define CUDA_TO_HIP_DETAIL_CDNA 3
#elif defined(__gfx90a__)
#define CUDA_TO_HIP_DETAIL_CDNA 2
#else
#define CUDA_TO_HIP_DETAIL_CDNA 0
#endif

#if defined(__gfx1200__) || defined(__gfx1201__) || defined(__gfx12_generic__)
#define CUDA_TO_HIP_DETAIL_RDNA 4
#elif defined(__GFX11__) || defined(__gfx1100__)
#define CUDA_TO_HIP_DETAIL_RDNA 3
#elif defined(__gfx1030__) || defined(__gfx1031__) || defined(__gfx1032__) || defined(__gfx1033__) || \
    defined(__gfx1034__) || defined(__gfx1035__) || defined(__gfx1036__) || defined(__gfx10_3_generic__)
#define CUDA_TO_HIP_DETAIL_RDNA 2
#else
#define CUDA_TO_HIP_DETAIL_RDNA 0
#endif

// Whether the target has a texture unit. runtime/textures/choice.h asks the same of a device.
#define CUDA_TO_HIP_DETAIL_HAS_IMAGES (CUDA_TO_HIP_DETAIL_CDNA < 3)

// Whether one instruction swaps rows of lanes between two registers, and the compiler leaves it in its place: see
// permlane-sunk in docs/reference/vendor-faults.md.
#if CUDA_TO_HIP_DETAIL_CDNA >= 4 && __clang_major__ >= 21
#define CUDA_TO_HIP_DETAIL_HAS_ROW_SWAP 1
#else
#define CUDA_TO_HIP_DETAIL_HAS_ROW_SWAP 0
#endif

// Whether instructions round to bfloat16, and convert the 8-bit floats that NVIDIA has. gfx942's are other formats.
#define CUDA_TO_HIP_DETAIL_HAS_BF16_ROUNDING (CUDA_TO_HIP_DETAIL_CDNA >= 4)
#define CUDA_TO_HIP_DETAIL_HAS_FP8 (CUDA_TO_HIP_DETAIL_CDNA >= 4 || CUDA_TO_HIP_DETAIL_RDNA >= 4)

// Whether one atomic adds a pair of halves or of bfloat16s, in every kind of memory.
#if (CUDA_TO_HIP_DETAIL_CDNA >= 3 || CUDA_TO_HIP_DETAIL_RDNA >= 4) && !defined(CUDA_TO_HIP_HOST_MEMORY_ATOMICS)
#define CUDA_TO_HIP_DETAIL_HAS_PAIR_ATOMICS 1
#else
#define CUDA_TO_HIP_DETAIL_HAS_PAIR_ATOMICS 0
#endif

// Whether HIP's __smid() may read the wrong register, or leave out the die: see smid-register in
// docs/reference/vendor-faults.md.
#define CUDA_TO_HIP_DETAIL_SMID_MISREADS (CUDA_TO_HIP_DETAIL_RDNA == 4)
#ifdef __gfx9_4_generic__
#define CUDA_TO_HIP_DETAIL_SMID_OMITS_DIE 1
#else
#define CUDA_TO_HIP_DETAIL_SMID_OMITS_DIE 0
#endif

// Whether a block keeps to one compute unit. By default, RDNA spreads it over the two of a workgroup processor.
#if defined(__AMDGCN_CUMODE__) && __AMDGCN_CUMODE__
#define CUDA_TO_HIP_DETAIL_CU_MODE 1
#else
#define CUDA_TO_HIP_DETAIL_CU_MODE 0
#endif

// Whether the shader's cycle counter has only 20 bits.
#if defined(__HIP_DEVICE_COMPILE__) && (defined(__GFX10__) || defined(__GFX11__))
#define CUDA_TO_HIP_DETAIL_SHORT_CYCLE_COUNTER 1
#else
#define CUDA_TO_HIP_DETAIL_SHORT_CYCLE_COUNTER 0
#endif

#if defined(__cplusplus) && !defined(CUDA_TO_HIP_DETAIL_REFUSED)
namespace cuda_to_hip::detail {

#ifdef CUDA_TO_HIP_NATIVE_WARP
constexpr bool native_warp = true;
#else
constexpr bool native_warp = false;
#endif

#ifdef CUDA_TO_HIP_HOST_MEMORY_ATOMICS
constexpr bool host_memory_atomics = true;
#else
constexpr bool host_memory_atomics = false;
#endif

// These describe the code being generated, so only device code may use them.
constexpr unsigned wave_lanes = CUDA_TO_HIP_DETAIL_WAVE_LANES;
constexpr unsigned warp_lanes = native_warp ? wave_lanes : 32;
#if defined(CUDA_TO_HIP_FAST_MATH) && defined(__HIP_DEVICE_COMPILE__)
constexpr bool fast_math = true;
#else
constexpr bool fast_math = false;
#endif

// The fast path is for the families whose code the tests execute, and needs the optimiser to find constants.
enum class lane_move_set { none, cdna, rdna };
#if !defined(__OPTIMIZE__) || defined(CUDA_TO_HIP_NO_FAST_PATH)
constexpr lane_move_set lane_moves = lane_move_set::none;
#elif CUDA_TO_HIP_DETAIL_CDNA >= 2
constexpr lane_move_set lane_moves = lane_move_set::cdna;
#elif CUDA_TO_HIP_DETAIL_RDNA >= 2
constexpr lane_move_set lane_moves = lane_move_set::rdna;
#else
constexpr lane_move_set lane_moves = lane_move_set::none;
#endif
constexpr bool has_fast_path = lane_moves != lane_move_set::none;
constexpr bool has_wave_shift = lane_moves == lane_move_set::cdna;
constexpr bool has_row_xmask = lane_moves == lane_move_set::rdna;
constexpr bool has_permlane = lane_moves == lane_move_set::rdna;

// How many bits multiprocessor_id() puts together at most: die, shader engine, shader array, workgroup processor,
// compute unit.
#if defined(__GFX12__)
constexpr unsigned multiprocessor_id_bits = 4 + 1 + 4 + 1;
#elif defined(__GFX10__) || defined(__GFX11__)
constexpr unsigned multiprocessor_id_bits = 3 + 1 + 4 + 1;
#elif CUDA_TO_HIP_DETAIL_CDNA >= 3
constexpr unsigned multiprocessor_id_bits = 4 + 2 + 4;
#else
constexpr unsigned multiprocessor_id_bits = 3 + 4;
#endif

// On RDNA before gfx12, ds_bpermute stays inside the caller's half of a 64-lane wavefront.
#if defined(__GFX8__) || defined(__GFX9__) || CUDA_TO_HIP_DETAIL_CDNA >= 2 || CUDA_TO_HIP_DETAIL_RDNA >= 4
constexpr bool permute_spans_wave = true;
#else
constexpr bool permute_spans_wave = wave_lanes == 32;
#endif

}  // namespace cuda_to_hip::detail
#endif
