"""What the libraries' headers say where they cannot work, and how their coverage compares with hipify-perl's."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(PROJECT / "tools"))

from generator import libraries  # noqa: E402
from name_table import names as table  # noqa: E402

PACKAGES = {
    "cublas.h": "hipblas",
    "cublas_v2.h": "hipblas",
    "cublasLt.h": "hipblaslt",
    "cufftXt.h": "hipfft",
    "curand.h": "hiprand",
    "cusparse.h": "hipsparse",
    "cusolverDn.h": "hipsolver",
    "nccl.h": "rccl",
}
# hipify-perl renames these, but hipSOLVER's twins do nothing except return HIPSOLVER_STATUS_NOT_SUPPORTED.
ALWAYS_FAILING = {
    "cusolverRfBatchAnalyze",
    "cusolverRfBatchRefactor",
    "cusolverRfBatchResetValues",
    "cusolverRfBatchSetupHost",
    "cusolverRfBatchSolve",
    "cusolverRfBatchZeroPivot",
    "cusolverRfSetMatrixFormat",
    "cusolverRfSetNumericProperties",
}


def errors(source, rocm):
    """The preprocessor's errors on a machine with that ROCm version and none of its libraries."""
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "cuda_to_hip.h").write_text("#include <cuda_to_hip/config.h>\n")
        (Path(folder) / "hip").mkdir()
        version = "#define HIP_VERSION_MAJOR {}\n#define HIP_VERSION_MINOR {}\n".format(*rocm.split("."))
        (Path(folder) / "hip/hip_version.h").write_text(version)
        includes = [f"-I{path}" for path in (folder, PROJECT / "include", PROJECT / "shims")]
        command = [os.environ["TEST_CXX"], "-x", "c++", "-std=c++17", "-E", "-nostdinc", *includes, "-"]
        result = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
    return re.findall(r"error: (.*)", result.stderr)


class Refusals(unittest.TestCase):
    def test_a_missing_library_names_its_package(self):
        for header, package in PACKAGES.items():
            with self.subTest(header=header):
                (error,) = errors(f"#include <{header}>\n", "7.2")
                self.assertIn(f"install lib{package}-dev", error)

    def test_an_old_rocm_gets_one_error(self):
        for header in PACKAGES:
            with self.subTest(header=header):
                (error,) = errors(f"#include <{header}>\n", "5.7")
                self.assertIn("needs ROCm 6.4 or later", error)


class Linkage(unittest.TestCase):
    def test_the_headers_may_be_included_inside_extern_c(self):
        names = ["cublasXt.h", "cufftXt.h", "curand.h", "cusolverSp.h", "cusolverRf.h", "cublasLt.h", "nccl.h"]
        source = 'extern "C" {\n' + "".join(f"#include <{name}>\n" for name in names) + "}\n"
        includes = [f"-I{PROJECT / 'include'}", f"-I{PROJECT / 'shims'}", f"-I{os.environ['TEST_ROCM_INCLUDE']}"]
        command = [os.environ["TEST_CXX"], "-x", "c++", "-std=c++17", "-fsyntax-only", *includes, "-"]
        result = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 0, result.stderr)


class Hipify(unittest.TestCase):
    def test_every_function_that_it_renames_is_supported_unless_it_always_fails(self):
        rows = [row for row in table.load() if row.kind == "functions"]
        names = sorted({row.name for row in rows if row.api in libraries.APIS})
        with tempfile.NamedTemporaryFile("w", suffix=".cu") as source:
            source.write("".join(f"{name};\n" for name in names))
            source.flush()
            command = [shutil.which("hipify-perl"), "--experimental", "--quiet-warnings", source.name]
            output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        translations = re.findall(r"^(\w+);$", output, re.MULTILINE)
        self.assertEqual(len(translations), len(names))
        renamed = {name for name, translation in zip(names, translations) if name != translation}
        for library in libraries.LIBRARIES:
            with self.subTest(library=library.api):
                theirs = [row for row in rows if row.api == library.api and row.name in renamed]
                self.assertEqual(len({row.name for row in theirs}), library.hipify)
        self.assertEqual({row.name for row in rows if row.name in renamed and not row.supported}, ALWAYS_FAILING)


if __name__ == "__main__":
    unittest.main()
