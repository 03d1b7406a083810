# To record again, run `half record` from an nvcc build in this folder.
add_device_suite(half SOURCES behaviour.cu host.cpp microscaling.cu recorded.cu OPTIONS ${QUIET_NVIDIA_HEADERS})
