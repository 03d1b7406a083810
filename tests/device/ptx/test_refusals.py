"""PTX that cannot be translated stops a build only if a kernel reaches it: test_refusals.py COMPILER FLAG..."""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

REWRITER = Path(__file__).resolve().parents[3] / "tools/cuda-to-hip-rewrite"
COMPILE = sys.argv[1:]
REFUSED = {
    'asm volatile("wgmma.fence.sync.aligned;");': (
        "`wgmma.fence.sync.aligned`: AMD GPUs have no matrix instructions that several warps share"
    ),
    'asm volatile("add.rz.u32 %0, %0, 1;" : "+r"(*p));': "`add.rz.u32`: a modifier is missing, or these do not go",
    'asm volatile("add.u64 %0, %0, 1;" : "+r"(*p));': "`add.u64`: operand 1: expected .u64, but found a register of 32",
    'asm volatile("mov.u32 %0, %%clusterid.x;" : "=r"(*p));': "AMD GPUs have no thread block clusters",
    r'asm volatile("mov.u32 %0, \"\n.byte ?\?/" : "=r"(*p));': "expected a register or a constant",
    'asm volatile("exit;");': "AMD cannot end one thread from within a function",
}
FUNCTIONS = "".join(
    f"inline __device__ void f{number}(unsigned* p) {{ (void)p; {statement} }}\n"
    for number, statement in enumerate(REFUSED)
)
DEVICE = "--offload-device-only"


class Refusals(unittest.TestCase):
    def compile(self, text, *flags):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "user.cu").write_bytes(text.encode())
            command = [sys.executable, "-B", REWRITER, *COMPILE, "-x", "hip", "-std=c++17", "--offload-arch=gfx942"]
            command += ["-include", "cuda_to_hip.h", "-Wall", "-Wextra", "-Werror", *flags, "-c", "user.cu"]
            result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode != 0, "error: " in result.stderr, result.stderr)
        return result.stderr

    def test_each_gives_the_file_the_line_the_instruction_and_the_reason(self):
        calls = "".join(f"f{number}(p); " for number in range(len(REFUSED)))
        text = f"\ufeff{FUNCTIONS}__global__ void k(unsigned* p) {{ {calls}}}\n".replace("\n", "\r\n")
        output = self.compile(text, DEVICE, "-O2")
        for line, reason in enumerate(REFUSED.values(), 1):
            self.assertRegex(
                output, rf"error: CudaToHip cannot translate the PTX at user\.cu:{line}: .*{re.escape(reason)}"
            )

    def test_what_no_kernel_reaches_is_accepted(self):
        text = f"{FUNCTIONS}__global__ void k(unsigned* p) {{ *p = 1; }}\n"
        self.assertEqual(self.compile(text, DEVICE, "-O0"), "")
        self.assertEqual(self.compile(f"{text}__device__ void unused(unsigned* p) {{ f0(p); }}\n", "-O2"), "")

    def test_host_code_is_refused(self):
        text = 'int main() { int x; asm volatile("mov.u32 %0, 1;" : "=r"(x)); return x; }\n'
        self.assertIn("user.cu:1: it is reached by host code", self.compile(text, "--offload-host-only"))

    def test_a_lambda_cannot_exit(self):
        text = '__global__ void k() { [] { asm volatile("exit;"); }(); }\n'
        self.assertIn("ptx_exit_works_only_in_the_body_of_a_kernel", self.compile(text, DEVICE))

    def test_wider_warps_are_refused(self):
        text = '__global__ void k(unsigned* p) { asm("mov.u32 %0, %laneid;" : "=r"(*p)); }\n'
        self.assertIn("PTX's warps have 32 lanes", self.compile(text, DEVICE, "-O2", "-DCUDA_TO_HIP_NATIVE_WARP"))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
