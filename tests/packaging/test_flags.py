"""The library's compiler flags reach every way of building, the link of relocatable code included."""

import shlex
import unittest

from consumer import BOTH_WIDTHS, PROJECT, ConsumerTest, succeed

TARGETS = [f"--offload-arch={architecture}" for architecture in BOTH_WIDTHS]
# Without the flags, the queue loses three of its sums, and gfx942 packs the two products and so fuses neither.
PROGRAM = (
    (PROJECT / "tests/device/compiler/work_queue.h").read_text().replace("#pragma once", "")
    + """
#include <cstdio>
__global__ void two_products(float* f) { f[0] = f[0] * f[2] + f[1] * f[3]; }
int main() {
  int* sums;
  float* f;
  cudaMallocManaged(&sums, 20);
  cudaMallocManaged(&f, 16);
  sums[4] = 4;
  f[0] = f[1] = f[2] = 4097, f[3] = -4097;
  work_queue<<<1, 32>>>(sums);
  two_products<<<1, 1>>>(f);
  cudaDeviceSynchronize();
  std::printf("%d %d %d %d %g\\n", sums[0], sums[1], sums[2], sums[3], fabs(f[0]));
}
"""
)
PRINTED = "496 992 1488 1984 1\n"
FAST_PROGRAM = """
#include <cstdio>
__global__ void run(float x, float y) { printf("%g %g\\n", x / y, expf(-x / 1e36f)); }
int main() {
  run<<<1, 1>>>(1e38f, 2e38f);
  return cudaDeviceSynchronize();
}
"""


class Flags(ConsumerTest):
    def setUp(self):
        super().setUp()
        self.source, self.object, self.program = self.write("a.cu", PROGRAM), self.folder / "a.o", self.folder / "a"

    def test_the_configuration_file_of_a_checkout(self):
        succeed("hipcc", f"--config={PROJECT}/cuda_to_hip.cfg", *TARGETS, "-Werror", self.source, "-o", self.program)
        self.assert_prints(PRINTED, self.program)

    def test_the_installed_configuration_file_with_relocatable_code(self):
        hipcc = ["hipcc", f"--config={self.install()}/share/cuda-to-hip/cuda_to_hip.cfg", *TARGETS, "-fgpu-rdc"]
        succeed(*hipcc, "-Werror", "-c", self.source, "-o", self.object)
        succeed(*hipcc, self.object, "-o", self.program)
        self.assert_prints(PRINTED, self.program)

    def test_the_installed_configuration_file_for_fast_maths(self):
        source = self.write("fast.cu", FAST_PROGRAM)
        folder = self.install() / "share/cuda-to-hip"
        files = [f"--config={folder / name}" for name in ("cuda_to_hip.cfg", "cuda_to_hip_fast_math.cfg")]
        succeed("hipcc", *files, *TARGETS, "-Werror", source, "-o", self.program)
        self.assert_prints("0 0\n", self.program)

    def test_pkg_config_with_relocatable_code(self):
        query = ["env", f"PKG_CONFIG_PATH={self.install()}/share/pkgconfig", "pkg-config", "cuda-to-hip"]

        def flags(*questions):
            return [word for question in questions for word in shlex.split(succeed(*query, question))]

        compile_ = flags("--variable=device_flags", "--cflags")
        succeed("hipcc", *TARGETS, *compile_, "-fgpu-rdc", "-c", self.source, "-o", self.object)
        succeed("hipcc", *TARGETS, self.object, *flags("--variable=device_link_flags", "--libs"), "-o", self.program)
        self.assert_prints(PRINTED, self.program)

    def test_cmake_with_relocatable_code_in_a_library(self):
        body = f"""
            add_subdirectory("{PROJECT}" library)
            add_library(queue STATIC queue.cu)
            cuda_to_hip_enable(queue)
            set_target_properties(queue PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
            add_executable(app main.cpp)
            target_link_libraries(app PRIVATE queue)
        """
        files = {"queue.cu": PROGRAM.replace("int main", "void run"), "main.cpp": "void run();\nint main() { run(); }"}
        build = self.build(self.project("queue", body, files), "-DCMAKE_BUILD_TYPE=Release")
        self.assert_prints(PRINTED, build / "app")

    def test_the_guides_flag_makes_a_shift_by_the_whole_width_trap(self):
        flag = "-Wp,-fsanitize=shift-exponent,-fsanitize-trap=shift-exponent"
        self.assertIn(f"`-Xarch_device {flag}`", (PROJECT / "docs/porting.md").read_text())
        source = self.write("shift.cu", "__global__ void mask(unsigned* p) { *p = (1u << *p) - 1; }")
        command = ["hipcc", f"--config={PROJECT}/cuda_to_hip.cfg", TARGETS[0], "--offload-device-only", "-S", "-o", "-"]
        self.assertIn("s_trap", succeed(*command, "-Xarch_device", flag, source))


if __name__ == "__main__":
    unittest.main()
