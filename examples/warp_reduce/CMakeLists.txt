cmake_minimum_required(VERSION 3.21)
project(warp_reduce LANGUAGES CXX)

find_package(CudaToHip REQUIRED)

add_executable(warp_reduce warp_reduce.cu)
cuda_to_hip_enable(warp_reduce)

enable_testing()
add_test(NAME warp_reduce COMMAND warp_reduce)
