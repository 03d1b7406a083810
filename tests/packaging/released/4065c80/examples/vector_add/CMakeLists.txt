cmake_minimum_required(VERSION 3.21)
project(vector_add LANGUAGES CXX)

find_package(CudaToHip REQUIRED)

add_executable(vector_add vector_add.cu)
cuda_to_hip_enable(vector_add)
