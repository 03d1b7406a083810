"""What becomes of a project's CUDA settings on AMD, read from the commands that CMake generates."""

import json
import os
import shlex
import unittest

from consumer import CMAKE, PROJECT, ConsumerTest, attempt, succeed

PACKAGE = f'add_subdirectory("{PROJECT}" cuda_to_hip)\n'
FLUSH = "-fgpu-flush-denormals-to-zero"
UNFUSED = "-Xarch_device -ffp-contract=off"
LINES = "-Xarch_device -gline-tables-only"
PER_THREAD = "-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1"


def options(text):
    return f"target_compile_options(@ PRIVATE {text})"


def for_cuda(text):
    return options(f"$<$<COMPILE_LANGUAGE:CUDA>:{text}>")


# A folder's commands, where @ is a target with k.cu and h.cpp; then what k.cu gets, and what neither file may get.
CASES = {
    "fast_math": (
        for_cuda("--use_fast_math"),
        [FLUSH, "-DCUDA_TO_HIP_FAST_MATH", "-freciprocal-math"],
        ["use_fast_math", "-ffast-math"],
    ),
    "values": (for_cuda("--fmad false -ftz=true --default-stream per-thread"), [UNFUSED, FLUSH, PER_THREAD], ["fmad"]),
    "dropped": (
        for_cuda("-gencode arch=compute_80,code=sm_80 -arch=sm_80 --expt-relaxed-constexpr -Xptxas -v -lineinfo"),
        [LINES],
        ["sm_80", "expt", "Xptxas", " -v "],
    ),
    "host": (
        for_cuda("-Xcompiler=-Wall,-ffast-math -Xcompiler -fPIC -O0 -Wextra"),
        ["-Wall", "-Xarch_host -ffast-math", "-fPIC", "-Xarch_host -O0", "-Wextra"],
        ["Xcompiler"],
    ),
    "lists": (
        for_cuda(r"-DA=1,B=2 -DC=c\\,d -Ione,two -t4 -Xlinker -zdefs -lm"),
        ["-DA=1 -DB=2 -DC=c,d -Ione -Itwo"],
        ["-t4", "zdefs", "-lm"],
    ),
    "host_errors": (
        for_cuda("-Xcompiler=-Werror,-Wshadow,-Werror=undef"),
        ["-Xarch_host -Wshadow", "-Xarch_host -Wundef"],
        ["Werror"],
    ),
    "openmp_for_all": (options("-fopenmp"), ["-fopenmp", "base/openmp.h"], []),
    "shell": (options('"$<$<COMPILE_LANGUAGE:CUDA>:SHELL:-Xcudafe --diag_suppress=1 -G>"'), ["device -O0"], ["diag_"]),
    "joined": (options('"$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=$<JOIN:-DA;-DB,,>>"'), ["-DA -DB"], ["Xcompiler"]),
    "neighbours": (for_cuda("--fmad") + "\n" + for_cuda("false"), [UNFUSED], ["fmad"]),
    "nvcc_errors": (for_cuda("-Werror all-warnings --Werror=reorder -w"), [" -w "], ["Werror", "all-warnings"]),
    "nested": (
        options("$<$<AND:$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>,$<CONFIG:Release>>:$<IF:1,--fmad=false,-G>>")
        + "\n"
        + for_cuda("$<$<CONFIG:Debug>:--ftz=true>"),
        [UNFUSED],
        [FLUSH, "-O0"],
    ),
    "unconditional": (options('--use_fast_math "SHELL:-Xclang -fno-pch-timestamp"'), [FLUSH, "-Xclang -fno"], ["use_"]),
    "untouched": (
        options(r'-lineinfo "-DA=a\;b" "-DB=c d" -include cstddef'),
        ["-DA=a;b -DB=c d -include cstddef"],
        [],
    ),
    "precise": (for_cuda("--use_fast_math --prec-div=true"), ["-fhip-fp32-correctly-rounded-divide-sqrt"], ["prec-"]),
    "variables": (
        'set(CMAKE_CUDA_FLAGS "-fmad=false -std=c++14 -DA=1,2")\nset(CMAKE_CUDA_FLAGS_RELEASE -lineinfo)\n'
        "set(CMAKE_CUDA_FLAGS_DEBUG -G)",
        [UNFUSED, LINES, "-std=c++17", "-DA=1,2"],
        ["c++14", "-O0"],
    ),
    "source": (
        'set_source_files_properties(k.cu PROPERTIES COMPILE_OPTIONS "-fmad=false;-lineinfo" COMPILE_FLAGS -ftz=true)',
        [UNFUSED, LINES, FLUSH],
        ["fmad", "ftz"],
    ),
    "fast_source": (
        "set_source_files_properties(k.cu PROPERTIES COMPILE_OPTIONS --use_fast_math)",
        ["-DCUDA_TO_HIP_FAST_MATH", "-Xarch_gfx942 -fslp-vectorize"],
        ["SHELL"],
    ),
    "inherited": (
        "add_library(@_far INTERFACE)\nadd_library(@_near INTERFACE)\nadd_library(A::@ ALIAS @_near)\n"
        "target_link_libraries(@ PRIVATE $<BUILD_INTERFACE:A::@>)\ntarget_link_libraries(@_near INTERFACE @_far)\n"
        "target_compile_options(@_far INTERFACE $<$<COMPILE_LANGUAGE:CUDA>:--fmad=false>)",
        [UNFUSED],
        ["fmad"],
    ),
    "imported": (
        "add_library(I::@ INTERFACE IMPORTED)\ntarget_link_libraries(@ PRIVATE I::@)\n"
        "target_compile_options(I::@ INTERFACE $<$<COMPILE_LANGUAGE:CUDA>:--ftz=true>)",
        [FLUSH],
        ["ftz"],
    ),
    "definitions": ("add_compile_definitions($<$<COMPILE_LANGUAGE:CUDA>:OF_FOLDER>)", ["-DOF_FOLDER"], []),
    "standard": ("set_property(TARGET @ PROPERTY CUDA_STANDARD 20)", ["++20"], []),
    "feature": ("target_compile_features(@ PRIVATE cuda_std_20)", ["++20"], []),
    "old_standard": ("set_target_properties(@ PROPERTIES CUDA_STANDARD 11 CXX_STANDARD 11)", [], ["++11"]),
    "relocatable": (for_cuda("-rdc=true"), ["-fgpu-rdc"], ["rdc=true"]),
    "defaults": (
        "",
        ["device -O3", "device -fno-slp-vectorize", "--offload-arch=gfx942 --offload-arch=gfx1100"],
        ["-ffp-contract"],
    ),
    "cccl": (
        "find_package(CCCL REQUIRED)\nfind_package(Thrust REQUIRED)\nthrust_create_target(Thrust)\n"
        "target_link_libraries(@ PRIVATE CCCL::CCCL CUB::CUB Thrust)",
        [f"-I{PROJECT}/shims"],
        [],
    ),
    "toolkit": (
        'target_include_directories(@ PRIVATE "${CMAKE_SOURCE_DIR}/nvidia")\n'
        + options('"$<$<COMPILE_LANGUAGE:CUDA>:-I${CMAKE_SOURCE_DIR}/nvidia>"'),
        [f"-I{PROJECT}/shims"],
        ["/nvidia"],
    ),
}


class CarryOver(ConsumerTest):
    def commands(self, body, files):
        """CMake's output, and the command for each file."""
        source = self.project("user", PACKAGE + body, files)
        output = succeed(*self.configuration(source, "-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_EXPORT_COMPILE_COMMANDS=1"))
        entries = json.loads((self.folder / "user build/compile_commands.json").read_text())
        names = [os.path.relpath(entry["file"], source) for entry in entries]
        return " ".join(output.split()), {n: " ".join(shlex.split(e["command"])) for n, e in zip(names, entries)}

    def test_flags_and_properties(self):
        files = {"nvidia/crt/host_config.h": ""}
        for name, (text, _, _) in CASES.items():
            text = f"add_library(@ STATIC k.cu h.cpp)\ncuda_to_hip_enable(@)\n{text}\n".replace("@", name)
            files.update({f"{name}/CMakeLists.txt": text, f"{name}/k.cu": "", f"{name}/h.cpp": ""})
        body = "cuda_to_hip_enable_language()\n" + "".join(f"add_subdirectory({name})\n" for name in CASES)
        output, commands = self.commands(body, files)
        self.assertNotIn("Warning", output)
        for name, (_, wanted, unwanted) in CASES.items():
            with self.subTest(name):
                device, host = (commands[f"{name}/{file}"].partition(" -o ")[0] for file in ("k.cu", "h.cpp"))
                self.assertEqual([flag for flag in wanted if flag not in device], [], device)
                self.assertEqual([flag for flag in unwanted if flag in device + host], [], device + host)
                self.assertNotRegex(host, "-Xarch|-fgpu|--offload|cuda_to_hip.h")

    def test_which_files_are_cuda_and_what_is_reported(self):
        body = """
            add_library(headers INTERFACE)
            cuda_to_hip_enable(headers)
            target_sources(headers INTERFACE lent.cu)
            add_library(user STATIC plain.hip host.cu $<$<CONFIG:Release>:one.cu two.cu> made.cu)
            target_link_libraries(user PRIVATE headers)
            add_custom_command(OUTPUT made.cu COMMAND "${CMAKE_COMMAND}" -E touch made.cu)
            set_source_files_properties(host.cu PROPERTIES LANGUAGE CXX)
            target_compile_options(user PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--no-such-flag=3 -lineinfo>
                                                $<$<NOT:$<COMPILE_LANGUAGE:CUDA>>:-DNOT_CUDA>)
            add_library(forgotten STATIC idle.cu other.cpp)
        """
        names = ("lent.cu", "plain.hip", "host.cu", "one.cu", "two.cu", "idle.cu", "other.cpp")
        output, commands = self.commands(body, dict.fromkeys(names, ""))
        converted = {name for name, command in commands.items() if "cuda_to_hip.h" in command}
        self.assertEqual(converted, {"lent.cu", "one.cu", "two.cu", "../user build/made.cu"})
        self.assertIn("-x hip", commands["plain.hip"])
        self.assertEqual([name for name, command in commands.items() if "NOT_CUDA" in command], ["host.cu"])
        self.assertIn('does not know the nvcc flag "--no-such-flag=3"', output)
        self.assertNotIn("no-such-flag", commands["one.cu"])
        self.assertIn(LINES, commands["one.cu"])
        self.assertIn("needs cuda_to_hip_enable(forgotten)", output)

    def test_a_project_that_counts_on_nvcc(self):
        body = """
            set(CMAKE_CUDA_ARCHITECTURES native)
            add_library(kernels STATIC k.cu)
            cuda_to_hip_enable(kernels REWRITE)
            execute_process(COMMAND ${CMAKE_CUDA_COMPILER} --version OUTPUT_VARIABLE banner)
            message(STATUS "${CMAKE_CUDA_ARCHITECTURES} ${CMAKE_HIP_ABI_COMPILED} ${banner}")
            find_package(OpenMP REQUIRED COMPONENTS CXX)
            target_compile_options(kernels PRIVATE
              $<$<COMPILE_LANGUAGE:CUDA>:-DA=1,B=2 -Xcompiler=-fopenmp,-Wextra,-Werror>)
            set_target_properties(kernels PROPERTIES CUDA_COMPILER_LAUNCHER env)
            add_executable(user main.cpp)
            target_link_libraries(user OpenMP::OpenMP_CXX kernels)
        """
        kernels = """
            #include <omp.h>
            __global__ void show(int seen, int unused) { printf("%d %d %d\\n", A, B, seen); }
            void run() {
              int seen = 0;
            #pragma omp parallel num_threads(3) reduction(| : seen)
              seen |= 1 << omp_get_thread_num();
              show << <1, 1 >> > (seen, 0);
              cudaDeviceSynchronize();
            }
        """
        source = self.project(
            "user", PACKAGE + body, {"k.cu": kernels, "main.cpp": "void run();\nint main() { run(); }"}
        )
        self.assertRegex(
            succeed(*self.configuration(source)), "(?s)native TRUE CudaToHip .*gfx942, gfx1100.*release 12"
        )
        succeed(CMAKE, "--build", self.folder / "user build")
        self.assert_prints("1 2 7\n", self.folder / "user build/user")

    def test_a_missing_library_is_an_error_only_where_it_is_linked(self):
        body = "add_executable(user main.cpp)\ncuda_to_hip_enable(user)\ntarget_link_libraries(user -lcuda ${LIBRARY})"
        source = self.project("user", PACKAGE + body, {"main.cpp": "int main() {}\n"})
        configure = self.configuration(source, "-DCudaToHip_hipfft_LIBRARY=OFF", "-DCudaToHip_hipblas_LIBRARY=m")
        succeed(*configure, "-DLIBRARY=cublas;CUDA::cublas_static;cudart;CUDA::nvToolsExt")
        succeed(CMAKE, "--build", self.folder / "user build")
        self.assert_fails("CUDA::cufft needs the ROCm package hipfft-dev", *configure, "-DLIBRARY=CUDA::cufft")
        solver = ["-DLIBRARY=CUDA::cusolver", "-DCudaToHip_hipsolver_LIBRARY=m", "-DCudaToHip_hipsparse_LIBRARY=OFF"]
        self.assert_fails("CUDA::cusparse needs the ROCm package hipsparse-dev", *configure, *solver)

    def test_the_shims_come_before_a_toolkit_on_cpath(self):
        toolkit = self.write("toolkit/cuda_runtime_api.h", "#error NVIDIA's header\n").parent
        body = "add_library(user STATIC user.c)\ntarget_link_libraries(user CUDA::cudart)"
        source = self.project("user", PACKAGE + body, {"user.c": "#include <cuda_runtime_api.h>\n"})
        succeed(*self.configuration(source))
        succeed("env", f"CPATH={toolkit}", CMAKE, "--build", self.folder / "user build")
        self.assertTrue((self.folder / "user build/libuser.a").exists())

    def test_rocm_path_is_followed_and_a_missing_architecture_is_reported(self):
        root = self.folder / "my rocm"
        for name in ("include/hip/hip_version.h", "lib/libamdhip64.so", "bin/hipconfig", "bin/rocm_agent_enumerator"):
            self.write(f"my rocm/{name}", "#!/bin/sh\n").chmod(0o755)
        source = self.project("user", PACKAGE + "cuda_to_hip_enable_language()")
        build = self.folder / "build"
        result = attempt("env", f"ROCM_PATH={root}", CMAKE, "-S", source, "-B", build, "-DUSE_HIP=ON")
        self.assertIn("-DCMAKE_HIP_ARCHITECTURES=", result.stdout)
        self.assertNotEqual(result.returncode, 0)
        self.assertIn(
            f"CudaToHip_HIP_LIBRARY:FILEPATH={root}/lib/libamdhip64.so", (build / "CMakeCache.txt").read_text()
        )


if __name__ == "__main__":
    unittest.main()
