# Runs a CUDA project's tests on both widths of AMD GPU, in the simulator, on runners that have no GPU.
# Copy it to .github/workflows/. It expects CudaToHip as a submodule, and a CMakeLists.txt like warp_reduce's.
name: AMD, simulated
on: [push, pull_request]

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:sid
    steps:
      - name: Install ROCm
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git cmake make g++ \
            hipcc libamdhip64-dev libamd-comgr-dev libhsa-runtime-dev
      - uses: actions/checkout@v4
        with:
          submodules: true
      - name: Install CudaToHip and its simulator
        run: |
          cmake -S third_party/CudaToHip -B build/package -DCUDA_TO_HIP_BUILD_TESTS=OFF -DCUDA_TO_HIP_SIMULATOR=ON
          cmake --build build/package --parallel "$(nproc)"
          cmake --install build/package --prefix build/tools
      - name: Build
        run: |
          cmake -S . -B build/amd -DCMAKE_PREFIX_PATH="$PWD/build/tools" -DCMAKE_HIP_ARCHITECTURES="gfx942;gfx1100"
          cmake --build build/amd --parallel "$(nproc)"
      - name: Test
        run: |
          build/tools/bin/cuda-to-hip-sim --arch gfx942 ctest --test-dir build/amd --output-on-failure
          build/tools/bin/cuda-to-hip-sim --arch gfx1100 ctest --test-dir build/amd --output-on-failure
