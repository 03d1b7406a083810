"""The package against AMD's layouts of ROCm, which are made from the installed one in a private view of /opt."""

import os
import shutil
import unittest
from pathlib import Path

from consumer import CMAKE, DEVICE_COMPILER, PROJECT, ConsumerTest, attempt, succeed

INCLUDE = Path(os.environ["TEST_HIP_INCLUDE_DIR"])
RUNTIME = Path(os.environ["TEST_HIP_LIBRARY"])
PROGRAMS = Path(os.environ["TEST_HIPCONFIG"]).parent
PRIVATE_MOUNTS = ["unshare", "--user", "--map-root-user", "--mount"]
# Takes the view of /opt, and the two places of the real ROCm that must be hidden.
ENTER = 'mount --bind "$1" /opt && mount -t tmpfs none "$2" && mount --bind /dev/null "$3" && shift 3 && exec "$@"'
PAIRS = {
    "pair.h": "#include <cuda/std/array>\nint sum(cuda::std::array<int, 2> pair);\n",
    "sum.cu": '#include "pair.h"\nint sum(cuda::std::array<int, 2> pair) { return pair[0] + pair[1]; }\n',
    "main.cpp": '#include <cstdio>\n#include "pair.h"\nint main() { std::printf("%d\\n", sum({{2, 3}})); }\n',
}
# What the test needs of a libhipcxx: an array that is another type than ours.
THEIR_ARRAY = """#pragma once
namespace cuda::std { inline namespace theirs {
template <class T, int N> struct array { T all[N]; T operator[](int i) const { return 10 * all[i]; } };
} }
"""


@unittest.skipIf(INCLUDE.is_relative_to("/opt"), "this ROCm already has AMD's layout")
@unittest.skipIf(attempt(*PRIVATE_MOUNTS, "mount", "-t", "tmpfs", "none", "/opt").returncode, "/opt cannot be replaced")
class Layouts(ConsumerTest):
    def lay_out(self, name):
        root = self.folder / "opt" / name
        shutil.copytree(INCLUDE / "hip", root / "include/hip")
        (root / "bin").mkdir()
        for program in ("hipcc", "hipconfig"):
            shutil.copy(PROGRAMS / program, root / "bin")
        self.write(f"opt/{name}/lib/cmake/hip-lang/hip-lang-config.cmake", "")
        for library in (*RUNTIME.parent.glob("libamdhip64.so*"), *RUNTIME.parent.glob("libhiprtc.so*")):
            (root / "lib" / library.name).symlink_to(library)
        llvm = Path(DEVICE_COMPILER).resolve().parents[1]
        (root / "lib" / llvm.name).symlink_to(llvm)
        shutil.copytree(INCLUDE.parent / "share/hip", root / "share/hip")

    def inside(self, *command):
        hidden = [INCLUDE / "hip", PROGRAMS / "hipconfig"]
        return [*PRIVATE_MOUNTS, "sh", "-c", ENTER, "sh", self.folder / "opt", *hidden, *command]

    def configured(self, source, *settings):
        succeed(*self.inside(*self.configuration(source, f"-DCMAKE_PREFIX_PATH={self.prefix}", *settings)))
        return self.folder / f"{source.name} build"

    def setUp(self):
        super().setUp()
        self.prefix = self.install()

    def assert_example_builds_with(self, rocm):
        build = self.configured(PROJECT / "examples/warp_reduce")
        self.assertIn(f"CudaToHip_HIP_INCLUDE_DIR:PATH={rocm}/include\n", (build / "CMakeCache.txt").read_text())
        self.assertIn(f"{rocm}/lib/libamdhip64.so", succeed(*self.inside(CMAKE, "--build", build, "--verbose")))
        self.assert_prints("the sum of 1..256 is 32896\n", build / "warp_reduce")

    def test_a_toolkit_leads_a_plain_compiler_to_its_rocm(self):
        self.lay_out("rocm-7.2.0")
        toolkit, program = self.folder / "toolkit", self.folder / "a"
        maker = [self.prefix / "bin/cuda-to-hip-toolkit", "--rocm", "/opt/rocm-7.2.0", "--arch", "gfx942,gfx1100"]
        succeed(*self.inside(*maker, toolkit))
        kernel = self.write("k.cu", '__global__ void k() { printf("%d\\n", warpSize); }\nvoid run() { k<<<1, 1>>>(); }')
        main = "#include <cuda_runtime.h>\nvoid run();\nint main() { run(); cudaDeviceSynchronize(); }"
        succeed(*self.inside("c++", f"-I{toolkit}/include", "-c", self.write("a.cpp", main), "-o", f"{program}.o"))
        succeed(*self.inside(toolkit / "bin/nvcc", kernel, f"{program}.o", "-o", program))
        self.assert_prints("32\n", program)

    def test_opt_rocm(self):
        self.lay_out("rocm-7.2.0")
        (self.folder / "opt/rocm").symlink_to("rocm-7.2.0")
        self.assert_example_builds_with("/opt/rocm-7.2.0")
        examples = shutil.copytree(PROJECT / "examples", self.folder / "examples")
        search_path = f"PKG_CONFIG_PATH={self.prefix / 'share/pkgconfig'}"
        succeed(*self.inside("env", search_path, "make", "-C", examples / "make"))
        self.assert_prints("100000 of 100000 sums are right\n", examples / "make/vector_add")

    def test_the_newest_core_without_links(self):
        for name in ("rocm/core-7.14", "rocm/core-10.0", "rocm-7.2.0"):
            self.lay_out(name)
        self.assert_example_builds_with("/opt/rocm/core-10.0")

    def test_every_language_gets_the_same_libcudacxx(self):
        self.lay_out("rocm/core-10.0")
        for name, text in (("hip/std/version", ""), ("hip/std/array", ""), ("cuda/std/array", THEIR_ARRAY)):
            self.write(f"opt/rocm/core-10.0/include/libhipcxx/{name}", text)
        body = "find_package(CudaToHip REQUIRED)\nadd_executable(app main.cpp sum.cu)\ncuda_to_hip_enable(app)"
        source = self.project("pairs", body, PAIRS)
        # AMD's compiler adds this folder by itself.
        flags = "-DCMAKE_HIP_FLAGS=-idirafter /opt/rocm/core-10.0/include/libhipcxx"
        for choice, printed in (("OFF", "5\n"), ("ON", "50\n")):
            build = self.configured(source, flags, f"-DCUDA_TO_HIP_LIBHIPCXX={choice}")
            succeed(*self.inside(CMAKE, "--build", build))
            self.assert_prints(printed, build / "app")
        build = self.configured(source, f"{flags} -DCUDA_TO_HIP_LIBHIPCXX", "-DCUDA_TO_HIP_LIBHIPCXX=OFF")
        self.assert_fails("every_file_must_agree_on_CUDA_TO_HIP_LIBHIPCXX", *self.inside(CMAKE, "--build", build))


if __name__ == "__main__":
    unittest.main()
