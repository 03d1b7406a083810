// What nvcc builds and no header can make clang build, each followed by the porting guide's edit, which draws no error.
// errors: 7

// expect: error: initialization is not supported for __shared__ variables
struct Sum {
  float value = 0;
};
__global__ void shared_with_constructor() { __shared__ Sum sums[32]; }
__global__ void shared_bytes() {
  __shared__ __align__(alignof(Sum)) char bytes[32 * sizeof(Sum)];
  reinterpret_cast<Sum*>(bytes)->value = 1;
}

// expect: error: __constant__, __device__, and __managed__ are not allowed on non-static local variables
__global__ void device_and_shared() { __device__ __shared__ int count; }
__global__ void only_shared() { __shared__ int count; }

// expect: error: __shared__ variable 'sized' cannot be 'extern'
__global__ void extern_with_size() { extern __shared__ int sized[32]; }
__global__ void size_without_extern() { __shared__ int defined[32]; }

// expect: error: __host__ function 'norm' cannot overload __host__ __device__ function 'norm'
struct Vector {
  __host__ __device__ float norm() const;
  __host__ __device__ float sum() const;
};
float Vector::norm() const { return 0; }
__host__ __device__ float Vector::sum() const { return 0; }

// expect: error: expected a for, while, or do-while loop to follow '#pragma unroll'
__global__ void stray_pragma(int* out) {
#pragma unroll
  int i = 0;
#pragma unroll
  for (int j = 0; j < 4; ++j) out[j] = j;
}

// expect: error: redefinition of 'texture' as different kind of symbol
unsigned texture;

// expect: error: redefinition of '__lane_id'
__device__ unsigned __lane_id() { return threadIdx.x % 32; }
