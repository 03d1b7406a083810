"""`tools/dev run`, `sim` and `exec`, with the toolchain that runs these tests."""

import os
import subprocess
import unittest

from consumer import PROJECT, ConsumerTest

WIDTH = """
#include <cstdio>
int from_c_plus_plus();
extern "C" int from_c(void);
__global__ void show() { printf("warp %d wave %d\\n", warpSize, SHOW_WAVE * cuda_to_hip::wavefront_size()); }
int main(int argc, char** argv) {
  show<<<1, 1>>>();
  cudaDeviceSynchronize();
  std::printf("%s %c\\n", argv[argc - 1], std::getchar());
  return from_c_plus_plus() + from_c();
}
"""


def dev(*words, given=""):
    return subprocess.run([PROJECT / "tools/dev", *words], input=given, capture_output=True, text=True, check=False)


class Dev(ConsumerTest):
    def setUp(self):
        super().setUp()
        if "TEST_SIMULATOR" not in os.environ:
            self.skipTest("there is no simulator")
        self.files = [
            self.write("main.cu", WIDTH),
            self.write("other.cpp", "#include <cuda_runtime.h>\nint from_c_plus_plus() { return cudaSuccess + 3; }\n"),
            self.write("plain.c", "#include <cuda.h>\nint from_c(void) { return CUDA_SUCCESS + 4; }\n"),
        ]

    def test_a_report_never_times_the_simulator(self):
        report = self.folder / "report.md"
        self.assert_fails(
            "needs a real GPU",
            "env",
            "CUDA_TO_HIP_SIM_ARCH=gfx942",
            PROJECT / "tools/dev",
            "report",
            "--output",
            report,
        )
        if not any(map(os.path.exists, ("/dev/kfd", "/dev/nvidiactl"))):
            self.assert_fails("needs a real GPU", PROJECT / "tools/dev", "report", "--output", report)
        self.assertFalse(report.exists())
        benchmark = PROJECT / "benchmarks/warp/main.cu"
        self.assert_fails(
            "needs a real GPU", PROJECT / "tools/dev", "run", "--arch", "gfx942", benchmark, "--", "--time"
        )

    def test_one_target_gives_the_output_and_status_of_the_program(self):
        result = dev("run", "--arch", "gfx942", *self.files, "-DSHOW_WAVE=1", "--", "--two words", given="x")
        self.assertEqual((result.stdout, result.returncode), ("warp 32 wave 64\n--two words x\n", 7), result.stderr)

    def test_both_targets_are_compared(self):
        same = dev("run", *self.files, "-DSHOW_WAVE=0", "--", "a", given="x")
        self.assertEqual((same.stdout.count("wave 0\na x\n"), same.returncode), (2, 7), same.stderr)
        self.assertIn("gfx942 and gfx1100 agree", same.stdout)
        different = dev("run", *self.files, "-DSHOW_WAVE=1", "--", "a", given="x")
        self.assertIn("gfx942 and gfx1100 differ", different.stdout)
        self.assertEqual(different.returncode, 1)

    def test_a_hip_file_keeps_the_hardware_warp(self):
        kernel = '#include <hip/hip_runtime.h>\n__global__ void show() { printf("%d\\n", int(warpSize)); }\n'
        source = self.write("plain.hip", kernel + "int main() { show<<<1, 1>>>(); return hipDeviceSynchronize(); }")
        self.assertEqual(dev("run", "--arch", "gfx942", source).stdout, "64\n")

    def test_exec_passes_on_output_and_status(self):
        result = dev("exec", "sh", "-c", "command -v hipcc; exit 5")
        self.assertEqual((result.stdout.strip().endswith("hipcc"), result.returncode), (True, 5))

    def test_bad_input_is_named(self):
        for words, message in {
            ("run", "missing.cu"): "missing.cu: no such file",
            ("run", "-O2"): "unrecognized arguments",
            ("run", self.files[0], "--arch", "gfx942"): "--arch goes before the files",
            ("run", "--arch", "gfx942", self.write("bad.cu", "no program")): "the build failed",
            ("sim", "--arch", "gfx942", "missing"): "missing: no such file",
            ("sim", "--arch", "gfx1", "/bin/true"): "gfx1",
            ("test", "--all", "--rocm", "1.0", "--only", "amd"): "ROCm 1.0 is not installed",
            ("test", "--arch", "gfx942"): "--arch goes with the name of a suite",
            ("exec", "--rocm", "1.0", "true"): "ROCm 1.0 is not installed",
        }.items():
            with self.subTest(words=words):
                result = dev(*words)
                self.assertIn(message, result.stderr)
                self.assertEqual((result.stdout, result.returncode != 0), ("", True))


if __name__ == "__main__":
    unittest.main()
