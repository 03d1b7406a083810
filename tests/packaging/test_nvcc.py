"""The nvcc stand-in's command line."""

import os
import re
import shutil
import sys
import unittest

from consumer import PROJECT, attempt, succeed
from stand_in import StandInTest

sys.path.insert(0, str(PROJECT / "tools"))
from source_rewriter import jobs

LOADER = """
#include <cuda.h>
#include <cstdio>
#include <initializer_list>
int main() {
  CUcontext context;
  CUdeviceptr out;
  if (cuInit(0) || cuDevicePrimaryCtxRetain(&context, 0) || cuCtxSetCurrent(context) || cuMemAlloc(&out, 4)) return 1;
  for (const char* file : {"m.ptx", "m.cubin", "m.fatbin"}) {
    CUmodule module;
    CUfunction kernel;
    void* arguments[] = {&out};
    int value = 0;
    if (cuModuleLoad(&module, file) || cuModuleGetFunction(&kernel, module, "count")) return 2;
    if (cuMemsetD32(out, 0, 1) || cuLaunchKernel(kernel, 1, 1, 1, 64, 1, 1, 0, nullptr, arguments, nullptr)) return 3;
    if (cuMemcpyDtoH(&value, out, 4)) return 4;
    std::printf("%d\\n", value);
  }
}
"""
THREADS = """
#include <omp.h>
#include <cstdio>
int main() {
  int seen = 0;
  omp_set_num_threads(3);
#pragma omp parallel reduction(| : seen)
  seen |= 1 << omp_get_thread_num();
  std::printf("%d %d\\n", seen, _OPENMP > 0);
}
"""


class OneTarget(StandInTest):
    targets = ("gfx1100",)

    def test_what_it_says_of_itself(self):
        lines = succeed(self.nvcc, "--version").splitlines()
        self.assertRegex(lines[0], "^CudaToHip .* not NVIDIA's")
        self.assertEqual(lines[3], "Cuda compilation tools, release 12.4, V12.4.0")
        self.assertIn("--use_fast_math\n", succeed(self.nvcc, "--help"))
        self.assertEqual(succeed(self.nvcc, "--list-gpu-arch"), "compute_70\n")

    def test_bad_command_lines_are_named(self):
        self.write("a.cu", "int x;")
        for words, message in {
            ("--no-such-flag", "a.cu"): "Unknown option '--no-such-flag'",
            ("-c",): "No input files",
            ("a.txt",): "Don't know what to do with 'a.txt'",
            ("-c", "missing.cu"): "missing.cu",
            ("-c", "a.cu", "a.cu", "-o", "a.o"): "A single input file",
            ("-c", "a.cu", "-o", "./a.cu"): "is also an input",
            ("-ccbin", "no-such-compiler", "-c", "b.c"): "no-such-compiler: No such file",
            ("-optf", "missing.rsp"): "missing.rsp: No such file",
            ("missing.o",): "missing.o: No such file",
        }.items():
            with self.subTest(words):
                self.assert_fails(message, self.nvcc, *words)
        self.assertEqual([(path.name, path.read_text()) for path in self.folder.iterdir()], [("a.cu", "int x;")])

    def test_a_failure_keeps_the_place_and_the_status_and_leaves_nothing(self):
        self.write("bad é.cuh", "\n\nvoid f() { k << <1,\n 1 >> > (); missing(); }\n")
        self.write("a.cu", '__global__ void k() {}\n#include "bad é.cuh"\n')
        self.write("failing", "#!/bin/sh\nexit 42\n").chmod(0o755)
        (self.folder / "temporary").mkdir()
        before = set(self.folder.rglob("*"))
        result = attempt("env", f"TMPDIR={self.folder / 'temporary'}", self.nvcc, "-MD", "-c", "a.cu")
        self.assertRegex(result.stdout, r"bad é\.cuh:4:\d+: error: use of undeclared identifier 'missing'")
        self.assertEqual(result.returncode, 1)
        self.assertEqual(attempt(self.nvcc, "-ccbin", "./failing", "-lib", "b.c").returncode, 42)
        self.assertEqual(set(self.folder.rglob("*")), before)

    def test_host_files_go_to_the_host_compiler(self):
        show = "#include <cuda_runtime.h>\n#include <stdio.h>\n#ifndef __NVCC__\n#error\n#endif\nint {}"
        self.write("a.c", show.format("from_c(void) { int new = A; return new; }"))
        main = 'main(int, char** v) { printf("%d %s %s %s\\n", from_c(), B, v[1], v[2]); return 5; }'
        self.write("b.cpp", 'extern "C" int from_c();\n' + show.format(main))
        self.write("log", '#!/bin/sh\necho "$@" >> calls\nexec g++ "$@"\n').chmod(0o755)
        (self.folder / "flags").write_bytes(b'\xef\xbb\xbf-std=c++11\r\n"-DA=3,B=\\"x, y\\""\r\n-ccbin ./log\r\n')
        succeed(self.nvcc, "-optf", "flags", "-shared", "-Xcompiler", "-fPIC", "-MMD", "a.c", "-o", "liba.so")
        link = ["-L.", "-la", "-Xlinker", "-rpath,."]
        result = attempt(self.nvcc, "--options-file=flags", "b.cpp", *link, "--run", "-run-args", "one,two")
        self.assertEqual((result.stdout, result.returncode), ("3 x, y one two\n", 5))
        self.assertEqual(len((self.folder / "calls").read_text().splitlines()), 4)
        self.assertEqual((self.folder / "liba.d").read_text(), "liba.so: a.c\n")

    def test_preprocessing_and_dependencies_cover_every_pass(self):
        for name in ("on device.h", "host.h"):
            self.write(name, f"int {name[-3]};\n")
        self.write("a.cpp", '#ifdef __CUDA_ARCH__\n#include "on device.h"\n#else\n#include "host.h"\n#endif\n')
        rule = "a.cpp \\\n    ./on\\ device.h \\\n    ./host.h\n"
        self.assertEqual(succeed(self.nvcc, "-x", "cu", "-MM", "a.cpp", "-odir", "x"), f"x/a.o : {rule}")
        succeed(self.nvcc, "-x=cu", "-E", "-MD", "-MP", "-MT", "goal", "-MF", "rule", "a.cpp", "-o", "text")
        text, rule = ((self.folder / name).read_text() for name in ("text", "rule"))
        self.assertEqual(("\nint e;" in text, "\nint t;" in text), (True, False))
        self.assertRegex(rule, r"(?s)^goal : a\.cpp .*/cuda_to_hip\.h .*\n\./host\.h:\n")

    def test_programs_see_nvcc_and_rocm_sees_hip(self):
        source = """
            #include <hip/hip_bfloat16.h>
            #include <hip/hip_common.h>
            #if !defined(__NVCC__) || defined(__HIPCC__)
            #error
            #endif
            __global__ void k(float* p) { *p = float(hip_bfloat16(*p)); }
        """
        self.assertEqual(succeed(self.nvcc, "-D__CUDACC__", "-cubin", self.write("a.cu", source)), "")

    def test_a_project_with_a_hip_port_of_its_own_takes_its_cuda_path(self):
        self.write("own/cuda_to_hip.h", "#include <cuda_runtime.h>\nconst int own = 1;\n")
        source = """
            #include "cuda_to_hip.h"
            #include <cuda_fp16.h>
            #if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__) || defined(__HIP_DEVICE_COMPILE__)
            #error
            #endif
            int main() { return cudaGetLastError() + own; }
        """
        for file in ("a.cu", "a.cpp"):
            with self.subTest(file=file):
                self.assertEqual(succeed(self.nvcc, "-Iown", "-c", self.write(file, source)), "")

    def test_host_warnings_reach_only_host_code(self):
        source = """
            struct S { int a; __device__ S(int unused) : a{1} { int idle; } };
            __global__ void k(int unused) {}
            void f() { auto g = [] __device__(int unused) {}; (void)g; }
            __host__ __device__ void both(int on_both) {}
            void host(int on_host) {}
        """
        result = attempt(
            self.nvcc, "-Xcompiler", "-Wall,-Wextra,-Werror,-Wlogical-op", "-c", self.write("a.cu", source)
        )
        errors = re.findall(r"a\.cu:(\d+):\d+: (?:error|warning): (.*?) \[", result.stdout)
        self.assertEqual(errors, [("5", "unused parameter 'on_both'"), ("6", "unused parameter 'on_host'")])
        self.assertIn("`-Xcompiler -Wno-error` lets them pass", result.stdout)

    def test_what_gcc_does_not_warn_of_under_nvcc_is_no_error(self):
        source = """
            #include <algorithm>
            int f(int* p) { int unused = *p, sum = 0, m[2][2] = {1, 2, 3, 4}; sum += 1; return m[0][0]; }
            void g(int* p) { std::random_shuffle(p, p + 2); }
        """
        output = succeed(self.nvcc, "-Xcompiler=-Wall,-Wextra,-Werror", "-c", self.write("a.cu", source))
        self.assertIn("warning: unused variable 'unused'", output)

    def test_openmp_counts_its_threads_beside_gccs_runtime(self):
        succeed(self.nvcc, "-Xcompiler=-fopenmp,-flto", "-c", self.write("a.cu", THREADS))
        succeed("g++", "a.o", "-Wl,--no-as-needed", "-lgomp", f"-L{self.toolkit}/lib64", "-lcudart", "-o", "a")
        self.assertEqual(succeed("./a"), "7 1\n")

    @unittest.skipUnless(shutil.which("ccache"), "ccache is not installed")
    def test_ccache_hits_and_sees_a_change_that_only_the_host_does(self):
        self.write("a.cu", '#ifndef __CUDA_ARCH__\n#include "host.h"\n#endif\n')
        for name in ("first_name", "first_name", "other_name"):
            os.utime(self.write("host.h", f"int {name};\n"), (1e9, 1e9))
            succeed(*self.activated("ccache", "nvcc", "-c", "a.cu", "-o", "a.o"))
            self.assertIn(name, succeed("nm", "a.o"))
            (self.folder / "a.o").unlink()
        counts = dict(line.split() for line in succeed(*self.activated("ccache", "--print-stats")).splitlines())
        self.assertEqual(int(counts["direct_cache_hit"]) + int(counts["preprocessed_cache_hit"]), 1)

    def test_rewritten_text_keeps_the_options_that_only_the_preprocessor_is_given(self):
        command = ["hipcc", "--offload-arch=gfx1100", "-Xarch_device", "-Wp,-target-feature,-real-true16", "-DA=1"]
        listed = jobs.list_jobs([*command, "-c", str(self.write("a.hip", ""))], self.folder)
        device, host = (jobs.reading(job, self.folder / "b") for job in listed if jobs.compiles_source(job))
        self.assertEqual(("-real-true16" in device, "-real-true16" in host, "A=1" in device), (True, False, False))


class BothWidths(StandInTest):
    def test_modules(self):
        self.write(
            "m.cu", 'extern "C" __global__ void count(int* n) { if (threadIdx.x % warpSize == 0) atomicAdd(n, 1); }'
        )
        for form in ("-ptx", "-cubin", "-fatbin"):
            succeed(self.nvcc, form, "m.cu")
        self.assertTrue((self.folder / "m.ptx").read_text().isascii())
        succeed(self.nvcc, self.write("load.cpp", LOADER), "-lcuda", "-o", "load")
        self.assert_prints("2\n2\n2\n", self.folder / "load")

    def test_relocatable_code_has_static_variables_that_a_kernel_names_before_the_host(self):
        source = """
            #include <cstdio>
            template <class A, class B> struct Pair { A a; B b; };
            static __constant__ int table[2][2], offset = 5;
            __device__ static Pair<int, int> result;
            static __device__ const int one = 1;
            static __device__ struct Unused { int n; } unused;
            static __device__ int sum(int a, int b) { return a + b + one; }
            __global__ void k() { result.b = sum(table[1][threadIdx.x + 1], offset); }
            int main() {
              int values[4] = {0, 0, 0, 30}, hundred = 100;
              cudaMemcpyToSymbol(table, values, sizeof values);
              cudaMemcpyToSymbol(offset, &hundred, sizeof hundred);
              k<<<1, 1>>>();
              cudaMemcpyFromSymbol(values, result, sizeof result);
              std::printf("%d\\n", values[1]);
            }
        """
        succeed(self.nvcc, "-rdc=true", self.write("a.cu", source), "-o", "a")
        self.assert_prints("131\n", self.folder / "a")

    def test_relocatable_code_from_a_library_with_fast_maths(self):
        self.write("a.cu", "__device__ float halved(float x) { return x / 2; }")
        main = """
            __device__ float halved(float x);
            __global__ void k(float x) { printf("%g %g\\n", halved(3), halved(x)); }
            int main() { k<<<1, 1>>>(2e-38f); cudaDeviceSynchronize(); }
        """
        succeed(self.nvcc, "--use_fast_math", "-rdc=true", "-lib", "a.cu", "-o", "liba.a")
        succeed(self.nvcc, "--use_fast_math", "-dc", self.write("main.cu", main))
        succeed(self.nvcc, "main.o", "-L.", "-la", "-o", "at once")
        self.assert_prints("1.5 0\n", self.folder / "at once")
        succeed(self.nvcc, "-dlink", "main.o", "liba.a")
        succeed(self.nvcc, "main.o", "a_dlink.o", "liba.a", "-o", "in turn")
        self.assert_prints("1.5 0\n", self.folder / "in turn")


if __name__ == "__main__":
    unittest.main()
