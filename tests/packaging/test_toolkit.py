"""The folder that cuda-to-hip-toolkit makes."""

import os
import re
import shutil
import unittest

from consumer import ConsumerTest, succeed
from stand_in import MAKER

CXX = os.environ["TEST_CXX"]


class Toolkit(ConsumerTest):
    def test_the_installed_command_makes_one_that_stands_alone(self):
        prefix, toolkit = self.install(), self.folder / "it's $HOME `x` é"
        succeed(prefix / "bin/cuda-to-hip-toolkit", "--arch", "gfx942, gfx1100", "--cuda-arch", "8.6", toolkit)
        shutil.rmtree(prefix)
        script = '. "$0/activate" && printf "%s\\n" "$CUDA_HOME" "$CUDACXX" "$CUDA_ROOT" && __nvcc_device_query'
        printed = succeed("env", "CUDA_ROOT=/elsewhere", "sh", "-euc", script, toolkit)
        self.assertEqual(printed, f"{toolkit}\n{toolkit}/bin/nvcc\n{toolkit}\n86\n")
        device = succeed(toolkit / "bin/nvcc", "-E", self.write("a.cu", "int shown = __CUDA_ARCH__;"))
        self.assertIn("int shown = 860;", device)

        # The project's own compiler sees the same capability, and may have an older standard.
        host = """
            #include <cuda.h>
            #include <cuda_runtime.h>
            #include <cstdio>
            int main() { cudaDeviceProp p; cudaGetDeviceProperties(&p, 0); std::printf("%d.%d\\n", p.major, p.minor); }
        """
        compiler = [CXX, "-std=c++11", f"-I{toolkit}/include"]
        succeed(*compiler, self.write("a.cpp", host), f"-L{toolkit}/lib64", "-lcudart", "-o", self.folder / "a")
        self.assert_prints("8.6\n", self.folder / "a")
        for header in ("cuda_fp16.h", "nvrtc.h"):
            source = self.write("b.cpp", f"#include <{header}>\n")
            self.assert_fails("needs C++17 or later for this header", *compiler, "-E", source, "-o", os.devnull)

    def test_a_version_that_is_read_from_a_headers_text_is_the_one_that_programs_see(self):
        include = self.folder / "toolkit/include"
        succeed(MAKER, "--arch", "gfx942", include.parent)
        macros = {"cuda.h": "CUDA_VERSION", "cuda_runtime_api.h": "CUDART_VERSION"}
        if list(include.glob("cuda_to_hip_rocm/thrust")):
            macros.update({"thrust/version.h": "THRUST_VERSION", "cub/version.cuh": "CUB_VERSION"})
        source = ""
        for header, macro in macros.items():
            (number,) = re.findall(rf"^#define {macro} (\d+)$", (include / header).read_text(), re.MULTILINE)
            source += f"#include <{header}>\nstatic_assert({macro} == {number});\n"
        succeed(include.parent / "bin/nvcc", "-cubin", self.write("a.cu", source), "-o", self.folder / "a.cubin")
        self.assertTrue((include / "cccl/cuda/atomic").is_file())

    def test_only_its_own_files_are_replaced(self):
        theirs = self.write("theirs/notes", "kept")
        for place in (theirs, theirs.parent):
            self.assert_fails("is no toolkit that this command made", MAKER, "--arch", "gfx942", place)
        self.assertEqual([path.read_text() for path in theirs.parent.iterdir()], ["kept"])

        toolkit = self.folder / "toolkit"
        succeed(MAKER, "--arch", "gfx942", toolkit)
        added = self.write("toolkit/include/added.h", "kept")
        self.assert_fails("gfx9999", MAKER, "--arch", "gfx9999", toolkit)
        self.assertIn("Built for gfx942\n", succeed(toolkit / "bin/nvcc", "--version"))
        succeed(MAKER, "--arch", "gfx1100", toolkit)
        self.assertIn("Built for gfx1100\n", succeed(toolkit / "bin/nvcc", "--version"))
        self.assertEqual(added.read_text(), "kept")

    def test_bad_input_is_named_and_makes_nothing(self):
        toolkit = self.folder / "toolkit"
        self.assert_fails("'8' is no compute capability", MAKER, "--arch", "gfx942", "--cuda-arch", "8", toolkit)
        self.assert_fails("there is no ROCm in", MAKER, "--arch", "gfx942", "--rocm", self.folder, toolkit)
        self.assert_fails("because of the ':'", MAKER, "--arch", "gfx942", self.folder / "a:b")
        if not os.path.exists("/dev/kfd"):
            self.assert_fails("this machine has no AMD GPU", MAKER, toolkit)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_without_targets_it_takes_the_machines_gpus(self):
        rocm = self.folder / "rocm"
        programs = {"hipcc": f'exec {shutil.which("hipcc")} "$@"', "rocm_agent_enumerator": "echo gfx000 gfx90a gfx90a"}
        for name, line in programs.items():
            self.write(f"rocm/bin/{name}", f"#!/bin/sh\n{line}\n").chmod(0o755)
        for name in ("include/hip/hip_version.h", "include/hip/hip_runtime.h", "lib/libamdhip64.so"):
            self.write(f"rocm/{name}", "")
        printed = succeed(MAKER, "--rocm", rocm, self.folder / "toolkit")
        self.assertIn("builds for gfx90a with", printed)
        self.assertIn("lacks what stands for cublas (libhipblas)", printed)


if __name__ == "__main__":
    unittest.main()
