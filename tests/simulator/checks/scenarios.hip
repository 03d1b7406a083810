// Small programs that each commit one fault: `scenarios NAME faulty`. With `valid` they only come close to it.
// strictness.cpp runs them and reads what the simulator says. It finds source lines by their "marker:" comments.
#include <hip/hip_runtime.h>
#include <hsa/hsa_ext_amd.h>
#include <unistd.h>

#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <map>
#include <string>

// Only thread (5, 1) of block 2 acts, so that a report has to name it.
static __device__ bool is_chosen() { return blockIdx.x == 2 && threadIdx.x == 5 && threadIdx.y == 1; }

__global__ void store(int* address) {
  if (is_chosen()) {
    *address = 1;  // marker: store
  }
}

__global__ void load_pair(const long long* address, long long* result) {
  if (is_chosen()) {
    *result = *address;  // marker: load
  }
}

__global__ void store_to_lds(int index, int* result) {
  extern __shared__ int shared[];
  if (is_chosen()) {
    shared[index] = 1;  // marker: lds
  }
  __syncthreads();
  *result = shared[0];
}

__global__ void read_uninitialised(int* results, int index) {
  __shared__ volatile int shared[64];
  volatile int on_stack[64];
  int vector_register;
  int scalar_register;
  asm volatile("v_mov_b32 %0, v40" : "=v"(vector_register) : : "v40");
  asm volatile("s_mov_b32 %0, s40" : "=s"(scalar_register) : : "s40");
  int* own = results + 4 * blockIdx.x;
  own[0] = shared[index];
  own[1] = on_stack[index];
  own[2] = vector_register;
  own[3] = scalar_register;
  // The next block must not inherit these.
  shared[index] = on_stack[index] = 0;
  asm volatile("v_mov_b32 v40, 0\ns_mov_b32 s40, 0" : : : "v40", "s40");
}

// Lane 0 reads lane 1 in three ways, while `lanes` lanes are active.
__global__ void read_neighbour(int* results, unsigned lanes) {
  constexpr int swap_pairs = 0xb1;
  int value = 100 + threadIdx.x;
  int address = 4;
  asm volatile("" : "+v"(value), "+v"(address));  // Or the compiler turns ds_bpermute into v_readlane.
  if (threadIdx.x < lanes) {
    int* own = results + 3 * threadIdx.x;
    own[0] = __builtin_amdgcn_ds_bpermute(address, value);
    own[1] = __builtin_amdgcn_update_dpp(-1, value, swap_pairs, 0xf, 0xf, false);
    own[2] = __builtin_amdgcn_readlane(value, 1);
  }
}

__global__ void wait_for_block(int* flag, unsigned setter) {
  if (blockIdx.x == setter) {
    atomicExch(flag, 1);
  }
  while (atomicAdd(flag, 0) == 0) {  // marker: wait
  }
}

// Each thread reads what the thread 64 before it wrote, which waves that run in order get away with.
__global__ void pass_along(int* mismatches, bool with_barrier) {
  __shared__ volatile unsigned shared[512];
  shared[threadIdx.x] = threadIdx.x;
  if (with_barrier) {
    __syncthreads();
  }
  if (threadIdx.x >= 64 && shared[threadIdx.x - 64] != threadIdx.x - 64) {
    atomicAdd(mismatches, 1);
  }
}

// The second half of the first wavefront stores and leaves, while the first half is at the barrier.
__global__ void store_after_barrier(int* result, unsigned place) {
  __shared__ volatile int shared[2];
  shared[threadIdx.x % 2] = 0;
  __syncthreads();
  if (threadIdx.x < 16) {
    __syncthreads();
    *result = shared[0];
  }
  __builtin_amdgcn_wave_barrier();
  if (threadIdx.x >= 16) {
    shared[place] = 1;  // marker: late
  }
}

__global__ void wait_for_lane(int* flag, unsigned setter) {
  if (threadIdx.x == setter) {
    atomicExch(flag, 1);
  }
  __builtin_amdgcn_wave_barrier();
  while (threadIdx.x == 1 && atomicAdd(flag, 0) == 0) {  // marker: lane
  }
  __builtin_amdgcn_wave_barrier();
  atomicExch(flag, 1);
}

__global__ void raise_cell(int* cell) {
  __hip_atomic_fetch_max(cell, 7, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  __builtin_amdgcn_atomic_inc32(reinterpret_cast<unsigned*>(cell), 9, __ATOMIC_RELAXED, "agent");
}

// gfx10 has no atomic addition of floats.
__global__ void raise_float(int* cell) {
#ifdef __GFX10__
  asm volatile("global_atomic_fmax %0, %1, off" : : "v"(cell), "v"(1.0F) : "memory");
#else
  asm volatile("global_atomic_add_f32 %0, %1, off" : : "v"(cell), "v"(1.0F) : "memory");
#endif
}

#ifdef __GFX9__
#define SUBTRACT(opcode) opcode "_u32_dpp %0, %0, %0 row_mirror"
#else
#define SUBTRACT(opcode) opcode "_nc_u32_dpp %0, %0, %0 row_mirror"
#endif

__global__ void subtract_neighbour(bool reversed) {
  int value = 1;
  if (reversed) {  // NOLINT(bugprone-branch-clone): the instructions differ.
    asm volatile(SUBTRACT("v_subrev") : "+v"(value));
  } else {
    asm volatile(SUBTRACT("v_sub") : "+v"(value));
  }
}

__global__ void shift_by_neighbour() {
  int value = 1;
  asm volatile("v_lshlrev_b32_dpp %0, %0, %0 row_mirror" : "+v"(value));
}

// v_mov_b32_dpp v0, of v0 or of the register whose number is the code of the constant 1.0.
__global__ void move_constant(bool faulty) {
  if (faulty) {  // NOLINT(bugprone-branch-clone): the encodings differ.
    asm volatile(".long 0x7e0002fa, 0xff0140f2" : : : "v0");
  } else {
    asm volatile(".long 0x7e0002fa, 0xff014000" : : : "v0");
  }
}

// v_add_f32_e64_dpp v0, v0, s0 row_mirror, which gfx1100's assembler refuses.
__global__ void add_scalar_to_neighbour() {
#if defined(__GFX11__) || defined(__GFX12__)
  asm volatile(".long 0xd5030000, 0x000000fa, 0xff014000" : : : "v0");
#endif
}

// Each wave reads what the other stored before it signalled. The second wave's sleep lets the barrier open before it
// waits, and the first waits before the second has signalled.
__global__ void pass_across_split_barrier([[maybe_unused]] int* mismatches, [[maybe_unused]] bool signals_twice) {
#ifdef __GFX12__
  __shared__ volatile unsigned shared[64];
  for (unsigned round = 0; round < 3; ++round) {
    shared[threadIdx.x] = threadIdx.x + round;
    asm volatile("s_wait_dscnt 0\ns_barrier_signal -1" : : : "memory");
    if (signals_twice) {
      asm volatile("s_barrier_signal -1");
    }
    if (threadIdx.x >= 32) {
      __builtin_amdgcn_s_sleep(1);
    }
    asm volatile("s_barrier_wait -1" : : : "memory");
    if (shared[threadIdx.x ^ 32] != (threadIdx.x ^ 32) + round) {
      atomicAdd(mismatches, 1);
    }
    __syncthreads();
  }
#endif
}

__global__ void trace(bool enabled) {
  if (enabled) {
    asm volatile("s_ttracedata");
  }
}

__global__ void use_modifier(bool enabled) {
#ifdef __GFX9__
  uint64_t result;
#else
  uint32_t result;
#endif
  if (enabled) {
    // On a comparison, clamp asks for floating-point exceptions.
    asm volatile("v_cmp_lt_f32_e64 %0, v0, v0 clamp" : "=s"(result));
  }
}

__global__ void print_and_assert(unsigned limit) {
  if (is_chosen()) {
    printf("block %u says %s and %.2f\n", blockIdx.x, "hello", 1.5);
    assert(threadIdx.x < limit);
  }
}

namespace {

constexpr int count = 250;
constexpr std::size_t bytes = count * sizeof(int);
constexpr int page = 4096;
constexpr int ints_in_page = page / sizeof(int);
constexpr dim3 grid(3);
constexpr dim3 block(8, 2);

void check(hipError_t error) {
  if (error != hipSuccess) {
    std::printf("HIP error %s\n", hipGetErrorName(error));
    std::exit(2);
  }
}

int* device_memory(std::size_t size = bytes) {
  int* memory = nullptr;
  check(hipMalloc(&memory, size));
  return memory;
}

int* pinned_memory() {
  int* memory = nullptr;
  check(hipHostMalloc(&memory, bytes));
  return memory;
}

int* managed_memory() {
  int* memory = nullptr;
  check(hipMallocManaged(&memory, bytes));
  return memory;
}

int* stream_ordered_memory() {
  void* memory = nullptr;
  check(hipMallocAsync(&memory, bytes, nullptr));
  return static_cast<int*>(memory);
}

// ROCm 6.4 can drop its last reference to the block on the thread that handles completions, after a synchronisation
// has returned. That thread also runs host functions, so it has done so once one of those has run.
hipError_t free_from_pool(void* memory) {
  const hipError_t result = hipFreeAsync(memory, nullptr);
  check(hipDeviceSynchronize());
  check(hipLaunchHostFunc(nullptr, [](void*) {}, nullptr));
  return result;
}

int* registered_memory() {
  static int memory[2 * count];
  check(hipHostRegister(memory, bytes, hipHostRegisterMapped));
  return memory;
}

// The first of two reserved pages.
int* mapped_memory(hipMemAccessFlags flags = hipMemAccessFlagsProtReadWrite) {
  hipMemAllocationProp properties{};
  properties.type = hipMemAllocationTypePinned;
  properties.location.type = hipMemLocationTypeDevice;
  const hipMemAccessDesc access{properties.location, flags};
  hipMemGenericAllocationHandle_t handle{};
  void* memory = nullptr;
  check(hipMemCreate(&handle, page, &properties, 0));
  check(hipMemAddressReserve(&memory, 2 * page, 0, nullptr, 0));
  check(hipMemMap(memory, page, 0, handle, 0));
  check(hipMemSetAccess(memory, page, &access, 1));
  return static_cast<int*>(memory);
}

void store_at(int* address) {
  std::printf("address %p\n", static_cast<void*>(address));
  store<<<grid, block>>>(address);
  check(hipDeviceSynchronize());
}

// The first store is valid, and leaves the range in whatever cache the simulator has.
void store_after(bool faulty, int* memory, const std::function<hipError_t(void*)>& release) {
  store_at(memory);
  if (faulty) {
    check(release(memory));
    check(hipDeviceSynchronize());
  }
  store_at(memory);
}

void print_values(const int* device, int size, const char* format = " %d") {
  std::printf("values");
  for (int index = 0; index < size; ++index) {
    int value = 0;
    check(hipMemcpy(&value, device + index, sizeof(value), hipMemcpyDeviceToHost));
    std::printf(format, value);
  }
  std::printf("\n");
}

int* zero() {
  int* memory = device_memory();
  check(hipMemset(memory, 0, bytes));
  return memory;
}

// HIP checks the sizes of copies itself, so this goes straight to a copy engine.
void copy_with_engine(int* destination, const int* source, std::size_t size) {
  hsa_amd_pointer_info_t info{};
  info.size = sizeof(info);
  hsa_signal_t done{};
  hsa_amd_pointer_info(destination, &info, nullptr, nullptr, nullptr);
  hsa_signal_create(1, 0, nullptr, &done);
  hsa_amd_memory_async_copy(destination, info.agentOwner, source, info.agentOwner, size, 0, nullptr, done);
  hsa_signal_wait_scacquire(done, HSA_SIGNAL_CONDITION_EQ, 0, UINT64_MAX, HSA_WAIT_STATE_BLOCKED);
}

void start_slow_handler() {
  const auto handler = [](hsa_signal_value_t, void*) {
    usleep(100'000);
    std::puts("handled");
    return false;
  };
  hsa_signal_t ready{};
  hsa_signal_create(0, 0, nullptr, &ready);
  hsa_amd_signal_async_handler(ready, HSA_SIGNAL_CONDITION_EQ, 0, handler, nullptr);
}

const std::map<std::string, void (*)(bool)> scenarios{
    {"past-device", [](bool faulty) { store_at(device_memory() + count - 1 + faulty); }},
    {"past-pinned", [](bool faulty) { store_at(pinned_memory() + count - 1 + faulty); }},
    {"past-managed", [](bool faulty) { store_at(managed_memory() + count - 1 + faulty); }},
    {"past-stream-ordered", [](bool faulty) { store_at(stream_ordered_memory() + count - 1 + faulty); }},
    {"past-registered", [](bool faulty) { store_at(registered_memory() + count - 1 + faulty); }},
    {"past-mapped", [](bool faulty) { store_at(mapped_memory() + ints_in_page - 1 + faulty); }},
    {"past-whole-page",
     [](bool faulty) {
       int* const neighbours[] = {device_memory(page), device_memory(page), device_memory(page)};
       store_at(neighbours[1] + ints_in_page - 1 + faulty);
     }},
    {"before-device", [](bool faulty) { store_at(device_memory() - faulty); }},
    {"straddle",
     [](bool faulty) {
       const auto* pair = reinterpret_cast<long long*>(device_memory(faulty ? 4 : 8));
       std::printf("address %p\n", static_cast<const void*>(pair));
       load_pair<<<grid, block>>>(pair, reinterpret_cast<long long*>(device_memory()));
     }},
    {"freed-device", [](bool faulty) { store_after(faulty, device_memory(), hipFree); }},
    {"freed-then-allocated",
     [](bool faulty) {
       int* old = device_memory();
       check(hipFree(old));
       int* fresh = device_memory();
       store_at(faulty ? old : fresh);
     }},
    {"freed-pinned", [](bool faulty) { store_after(faulty, pinned_memory(), hipHostFree); }},
    {"freed-managed", [](bool faulty) { store_after(faulty, managed_memory(), hipFree); }},
    {"freed-stream-ordered", [](bool faulty) { store_after(faulty, stream_ordered_memory(), free_from_pool); }},
    {"freed-registered", [](bool faulty) { store_after(faulty, registered_memory(), hipHostUnregister); }},
    {"freed-mapped",
     [](bool faulty) { store_after(faulty, mapped_memory(), [](void* p) { return hipMemUnmap(p, page); }); }},
    {"read-only",
     [](bool faulty) { store_at(mapped_memory(faulty ? hipMemAccessFlagsProtRead : hipMemAccessFlagsProtReadWrite)); }},
    {"unregistered",
     [](bool faulty) {
       int on_stack = 0;
       if (!faulty) {
         check(hipHostRegister(&on_stack, sizeof(on_stack), hipHostRegisterMapped));
       }
       store_at(&on_stack);
     }},
    {"null", [](bool faulty) { store_at(faulty ? nullptr : device_memory()); }},
    {"copy", [](bool faulty) { copy_with_engine(device_memory(), device_memory(2 * bytes), bytes + faulty); }},
    {"lds", [](bool faulty) { store_to_lds<<<grid, block, bytes>>>(count - 1 + faulty, device_memory()); }},
    {"poisoned-memory",
     [](bool) {
       constexpr std::size_t large = std::size_t{1} << 28;
       check(hipFree(zero()));
       for (const int* memory : {device_memory(), device_memory(large * sizeof(int)) + large - 1, mapped_memory(),
                                 stream_ordered_memory()}) {
         print_values(memory, 1, " %x");
       }
     }},
    {"poisoned-wave",
     [](bool) {
       int* results = zero();
       read_uninitialised<<<2, 1>>>(results, 3);
       print_values(results, 8, " %x");
     }},
    {"inactive-lane",
     [](bool faulty) {
       int* results = zero();
       read_neighbour<<<1, 32>>>(results, faulty ? 1 : 2);
       print_values(results, 3);
     }},
    {"no-progress", [](bool faulty) { wait_for_block<<<3, 64>>>(zero(), faulty ? 3 : 2); }},
    {"waiting-lane", [](bool faulty) { wait_for_lane<<<1, 32>>>(zero(), faulty ? 32 : 0); }},
    {"late-thread", [](bool faulty) { store_after_barrier<<<1, 32>>>(zero(), faulty ? 0 : 1); }},
    {"atomic-on-pinned", [](bool faulty) { raise_cell<<<2, 1>>>(faulty ? pinned_memory() : zero()); }},
    {"atomic-on-managed",
     [](bool faulty) {
       int* memory = managed_memory();
       if (!faulty) {
         check(hipMemAdvise(memory, bytes, hipMemAdviseSetCoarseGrain, 0));
       }
       raise_cell<<<2, 1>>>(memory);
     }},
    {"float-atomic-on-pinned", [](bool faulty) { raise_float<<<2, 1>>>(faulty ? pinned_memory() : zero()); }},
    {"reversed-subtraction", [](bool faulty) { subtract_neighbour<<<1, 32>>>(faulty); }},
    {"reversed-shift", [](bool) { shift_by_neighbour<<<1, 32>>>(); }},
    {"dpp-of-constant", [](bool faulty) { move_constant<<<1, 32>>>(faulty); }},
    {"dpp-beside-scalar", [](bool) { add_scalar_to_neighbour<<<1, 32>>>(); }},
    {"split-barrier",
     [](bool faulty) {
       int* mismatches = zero();
       pass_across_split_barrier<<<1, 64>>>(mismatches, faulty);
       print_values(mismatches, 1);
     }},
    {"missing-barrier",
     [](bool faulty) {
       int* mismatches = zero();
       pass_along<<<1, 512>>>(mismatches, !faulty);
       print_values(mismatches, 1);
     }},
    {"unknown-opcode", [](bool faulty) { trace<<<1, 1>>>(faulty); }},
    {"unknown-modifier", [](bool faulty) { use_modifier<<<1, 1>>>(faulty); }},
    {"unsupported-call",
     [](bool) {
       hipIpcMemHandle_t handle{};
       check(hipIpcGetMemHandle(&handle, device_memory()));
     }},
    {"assert", [](bool faulty) { print_and_assert<<<grid, block>>>(faulty ? 5 : 6); }},
    {"exit-while-busy",
     [](bool) {
       store<<<2000, block>>>(device_memory());
       start_slow_handler();
       std::exit(7);
     }},
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3 || scenarios.count(argv[1]) == 0) {
    std::puts("usage: scenarios NAME faulty|valid");
    return 2;
  }
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  scenarios.at(argv[1])(std::string(argv[2]) == "faulty");
  check(hipGetLastError());
  check(hipDeviceSynchronize());
  std::puts("finished");
}
