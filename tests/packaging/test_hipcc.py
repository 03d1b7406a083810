"""The headers with nothing but the compiler."""

import os
import re
import unittest
from concurrent.futures import ThreadPoolExecutor

from consumer import BOTH_WIDTHS, INCLUDES, PROJECT, ConsumerTest, attempt, succeed

TARGETS = [f"--offload-arch={architecture}" for architecture in BOTH_WIDTHS]
STRICT = ["-fsyntax-only", "-Wall", "-Wextra", "-Werror", "-Wno-unused-command-line-argument"]
CLANG = os.environ["TEST_DEVICE_COMPILER"]


def included_by(header):
    """The headers of ours that one includes, at any depth."""
    found, pending = set(), [header]
    while pending:
        file = pending.pop()
        paths = {(file.parent / name).resolve() for name in re.findall(r'^#include "(.*)"', file.read_text(), re.M)}
        pending += paths - found
        found |= paths
    return found


class BareCompiler(ConsumerTest):
    def test_one_binary_for_both_widths(self):
        program = self.folder / "program"
        source = PROJECT / "examples/warp_reduce/warp_reduce.cu"
        succeed("hipcc", "-x", "hip", *INCLUDES, "-include", "cuda_to_hip.h", *TARGETS, source, "-o", program)
        self.assert_prints("the sum of 1..256 is 32896\n", program)

    def test_offsets_that_unrolling_makes_constant_take_the_fast_path(self):
        for target in TARGETS:
            command = [CLANG, "-x", "hip", "-O3", target, "--offload-device-only", "-S", "-o", "-", *INCLUDES]
            listing = succeed(*command, "-include", "cuda_to_hip.h", PROJECT / "benchmarks/warp/idioms.cu")
            self.assertIn("quad_perm", listing)
            self.assertNotIn("ds_bpermute", listing)

    def test_files_in_different_warp_modes_do_not_link(self):
        def compiled(name, *flags):
            body = "int other();\nint main() { return other(); }" if name == "main" else "int other() { return 0; }"
            source = self.write(f"{name}.cpp", f"#include <cuda_runtime.h>\n{body}\n")
            succeed(os.environ["TEST_CXX"], *INCLUDES, *flags, "-c", source, "-o", source.with_suffix(".o"))
            return source.with_suffix(".o")

        link = [os.environ["TEST_CXX"], "-o", self.folder / "program"]
        main = compiled("main", "-DCUDA_TO_HIP_NATIVE_WARP")
        succeed(*link, main, compiled("native", "-DCUDA_TO_HIP_NATIVE_WARP"))
        self.assert_fails("every_file_must_agree_on_CUDA_TO_HIP_NATIVE_WARP", *link, main, compiled("default"))

    def test_host_compilers_take_the_headers_in_any_order(self):
        names = ["cuda.h", "cuda_runtime_api.h", "cuda_runtime.h", "vector_types.h", "hip/hip_runtime_api.h"]
        compilers = {
            "c": [[os.environ["TEST_CXX"], "-x", "c", "-std=c99"], [CLANG, "-x", "c"]],
            "c++": [[os.environ["TEST_CXX"], "-std=c++20"], [CLANG, "-std=c++17"]],
        }
        standard = {"c": ["stdio.h", "math.h"], "c++": ["memory", "chrono"]}
        body = "int main(void) { int* p; cudaMalloc((void**)&p, 4); cuInit(0); return sizeof(float3) != 12; }"
        for language, commands in compilers.items():
            for order in (names + standard[language], standard[language] + names[-2::-1]):
                source = self.write("host.cpp", "".join(f"#include <{name}>\n" for name in order) + body)
                for command in commands:
                    with self.subTest(command=command, order=order):
                        self.assertEqual(succeed(*command, *INCLUDES, *STRICT, source), "")

    def test_c_headers_may_be_included_inside_extern_c(self):
        names = ["cuda.h", "cuda_runtime_api.h", "nvrtc.h", "cuComplex.h", "cuda_gl_interop.h", "nvToolsExt.h"]
        names += ["nvml.h", "cuda_fp16.h"]
        includes = "".join(f"#include <{name}>\n" for name in names)
        source = self.write("wrapped.cpp", f'extern "C" {{\n{includes}}}\nint main() {{ return cuInit(0); }}\n')
        for command in ([os.environ["TEST_CXX"], "-std=c++17"], [CLANG, "-x", "hip", "-std=c++17", TARGETS[0]]):
            with self.subTest(command=command):
                self.assertEqual(succeed(*command, *INCLUDES, *STRICT, source), "")

    def test_a_c_file_may_name_the_structs_of_handles_ahead(self):
        tags = {
            "cudaGraphicsResource": "cudaGraphicsResource_t",
            "cudaMipmappedArray": "cudaMipmappedArray_t",
            "CUgraphExec_st": "cudaGraphExec_t",
            "CUgraphNode_st": "cudaGraphNode_t",
            "CUmemPoolHandle_st": "cudaMemPool_t",
            "CUuserObject_st": "cudaUserObject_t",
        }
        ahead = "".join(f"struct {tag}* a_{handle};\n" for tag, handle in tags.items())
        uses = "".join(f"{handle}* at_{handle} = &a_{handle};\n" for handle in tags.values())
        source = self.write("ahead.c", f"{ahead}#include <cuda_runtime_api.h>\n{uses}")
        self.assertEqual(succeed(CLANG, "-x", "c", *INCLUDES, *STRICT, source), "")

    def test_an_old_rocm_gets_one_clear_error(self):
        self.write("old/hip/hip_version.h", "#define HIP_VERSION_MAJOR 5\n#define HIP_VERSION_MINOR 2\n")
        source = self.write("host.cpp", "#include <cuda.h>\n#include <cuda_runtime.h>\n#include <nvrtc.h>\n")
        output = attempt(CLANG, *INCLUDES, f"-I{self.folder / 'old'}", "-fsyntax-only", source).stdout
        self.assertIn("CudaToHip needs ROCm 5.7 or later", output)
        self.assertIn("1 error generated", output)

    def test_each_header_compiles_alone(self):
        """Those over ROCm's libraries are left to their own suites, which know whether the library is installed."""
        folder = PROJECT / "include"
        core = [path for path in sorted(folder.rglob("*.h")) if "libraries" not in path.relative_to(folder).parts]
        headers = [path for path in core if "#pragma once" in path.read_text()]
        compile_ = [CLANG, "-x", "hip", "-std=c++17", "--offload-arch=gfx942", "--offload-device-only", *INCLUDES]
        # HIP's own headers take most of the time, so a header that asks for them gets them precompiled.
        runtime = folder / "cuda_to_hip/detail/hip/runtime.h"
        precompiled = {False: self.folder / "nothing.pch", True: self.folder / "runtime.pch"}
        for has_runtime, output in precompiled.items():
            source = self.write(f"{output.stem}.hip", f'#include "{runtime}"\n' if has_runtime else "")
            succeed(*compile_, "-S", "-Xclang", "-emit-pch", source, "-o", output)

        def check(header):
            source = self.write(f"{headers.index(header)}.hip", f"#include <{header.relative_to(folder)}>\n")
            return attempt(
                *compile_, "-include-pch", precompiled[runtime in included_by(header)], *STRICT, source
            ).stdout

        with ThreadPoolExecutor(2) as pool:
            outputs = list(pool.map(check, headers))
        self.assertFalse(any(outputs), "".join(outputs))


if __name__ == "__main__":
    unittest.main()
