"""What the shadow headers do when ROCm's libraries are absent, or present in place of ours."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[3]
COMPILER = sys.argv.pop(1)


def preprocess(source, installed=None):
    """Sees only the project's headers, and the files that `installed` gives."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (installed or {}).items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(text)
        paths = [f"-I{path}" for path in (PROJECT / "include", PROJECT / "shims", folder)]
        command = [COMPILER, "-x", "c++", "-E", "-nostdinc", *paths, "-"]
        return subprocess.run(command, input=source, capture_output=True, text=True, check=False)


class Libraries(unittest.TestCase):
    def assert_one_error(self, result, text):
        self.assertNotEqual(result.returncode, 0)
        self.assertIn(text, result.stderr)
        self.assertIn("1 error generated", result.stderr)

    def test_a_missing_library_names_its_package(self):
        packages = {
            "cub/cub.cuh": "libhipcub-dev",
            "cub/block/block_reduce.cuh": "libhipcub-dev",
            "thrust/device_vector.h": "librocthrust-dev",
            "thrust/system/cuda/execution_policy.h": "librocthrust-dev",
            "rocwmma/rocwmma.hpp": "librocwmma-dev",
        }
        for header, package in packages.items():
            with self.subTest(header):
                self.assert_one_error(preprocess(f"#include <{header}>\n#include <{header}>\n"), package)

    def test_a_host_compiler_is_told_that_thrust_needs_hip(self):
        installed = {"thrust/rocthrust_version.hpp": "", "thrust/sort.h": "#include <thrust/detail/config.h>\n"}
        self.assert_one_error(preprocess("#include <thrust/sort.h>\n", installed), "needs the HIP compiler")
        named = "#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CUDA\n#include <thrust/sort.h>\n"
        self.assert_one_error(preprocess(named, installed), "needs the HIP compiler")

    def test_libhipcxx_is_used_when_it_is_installed(self):
        theirs = "#if !defined(__CUDACC__) && !defined(__any)\nfrom_libhipcxx\n#endif\n"
        installed = {"hip/std/version": "", "hip/std/tuple": "", "cuda/std/tuple": theirs}
        result = preprocess("#define __CUDACC__\n#define __any()\n#include <cuda/std/tuple>\n", installed)
        self.assertEqual(result.stderr, "")
        self.assertIn("from_libhipcxx", result.stdout)

    def test_rocms_own_libhipcxx_is_used_only_when_asked_for(self):
        installed = {"hip/std/version": "", "hip/std/variant": "", "cuda/std/variant": "from_libhipcxx\n"}
        installed["libhipcxx/hip/std/version"] = ""
        source = "#include <cuda/std/variant>\n"
        self.assert_one_error(preprocess(source, installed), "with CUDA_TO_HIP_LIBHIPCXX")
        self.assertIn("from_libhipcxx", preprocess(f"#define CUDA_TO_HIP_LIBHIPCXX 1\n{source}", installed).stdout)

    def test_a_libhipcxx_that_is_asked_for_must_be_there(self):
        result = preprocess("#define CUDA_TO_HIP_LIBHIPCXX 1\n#include <cuda/std/variant>\n")
        self.assertIn("libhipcxx is not on this file's include path", result.stderr)


if __name__ == "__main__":
    unittest.main()
