cmake_minimum_required(VERSION 3.21)
project(bit_fields LANGUAGES CXX)

find_package(CudaToHip REQUIRED)

add_executable(bit_fields bit_fields.cu)
cuda_to_hip_enable(bit_fields RULES rules.yaml)
