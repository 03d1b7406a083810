# Builds ../vector_add for AMD, or for NVIDIA with `make USE_HIP=0`.
USE_HIP ?= 1
GPU_TARGETS ?= gfx942 gfx1100

ifeq ($(USE_HIP),1)
GPU_COMPILER := hipcc $(addprefix --offload-arch=,$(GPU_TARGETS))
GPU_FLAGS := $(shell pkg-config --variable=device_flags cuda-to-hip) $(shell pkg-config --cflags cuda-to-hip)
GPU_LIBS := $(shell pkg-config --libs cuda-to-hip)
else
NVCC ?= nvcc
GPU_COMPILER := $(NVCC)
endif

vector_add: vector_add.o
	$(GPU_COMPILER) $^ $(GPU_LIBS) -o $@

vector_add.o: ../vector_add/vector_add.cu
	$(GPU_COMPILER) -O3 $(GPU_FLAGS) -MD -c $< -o $@

-include vector_add.d
