"""C++ that only nvcc takes. A case's .expected is what it printed on an NVIDIA GPU."""

import re
import unittest

from consumer import PROJECT, attempt, succeed
from stand_in import UNEDITED, StandInTest

CASES = UNEDITED / "dialect"
RECORDED = ("spaced_chevrons", "braced_launch", "dependent_base_member", "late_complete_type")
RECORDED += ("shared_arch_constructor", "hipcc_macro_visible", "specialization_qualifiers")
# nvcc compiles these, and what they print follows from their text.
DERIVED = {"shared_declarations": "162 261 3 9 4 2\n", "missing_keywords": "127\n", "merged_qualifiers": "116 16\n"}
# The line and the note that a case gets, and the edit that the note asks for.
NOTED = {
    "default_arg_out_of_line": (4, "move the default argument", {"extra = 0": "extra", "extra);": "extra = 0);"}),
    "default_arg_shadows_function": (8, "rename the parameter", {"int limit =": "int most =", "(limit +": "(most +"}),
    "switch_past_init": (9, "put braces around", {"case 0:": "case 0: {", "break;": "break; }"}),
    "this_constant": (6, "through its class", {"this->rank": "Shape<N>::rank"}),
    "vla_initializer": (6, "and then fill it", {" = {5};": "; for (int& v : values) v = 0; values[0] = 5;"}),
}


def recording(name):
    return (CASES / f"{name}.expected").read_text()


class Dialect(StandInTest):
    def together(self, texts):
        """One compilation for many programs, each in a namespace. It calls their `main` in turn."""
        lines = ["#include <cstdio>", "#include <cuda/atomic>"]
        for name, text in texts.items():
            self.write(
                f"{name}.cu",
                re.sub(r"int main\((.*?)\)", r"void run(\1)", re.sub(r"return (cudaF.*|2);", r"\1;", text)),
            )
            lines += [f"namespace {name} {{", f'#include "{name}.cu"', "}"]
        calls = [f"{name}::run({'1, nullptr' * ('argc' in text)});" for name, text in texts.items()]
        return self.write("all.cu", "\n".join([*lines, f"int main() {{ {' '.join(calls)} }}\n"]))

    def test_the_rules_and_the_edits_of_the_notes(self):
        texts = {name: (CASES / f"{name}.cu").read_text() for name in (*RECORDED, *DERIVED, *NOTED)}
        for name, (_, _, edits) in NOTED.items():
            for old, new in edits.items():
                self.assertIn(old, texts[name])
                texts[name] = texts[name].replace(old, new, 1)
        # As an editor on Windows saves it.
        source = self.together(texts)
        spaced = self.folder / "spaced_chevrons.cu"
        spaced.write_bytes(b"\xef\xbb\xbf" + spaced.read_bytes().replace(b"\n", b"\r\n"))
        succeed(self.nvcc, "-w", source, "-o", "all")
        self.assert_prints("".join(DERIVED.get(name) or recording(name) for name in texts), self.folder / "all")

    def test_the_notes(self):
        result = attempt(self.nvcc, "-c", self.together({name: (CASES / f"{name}.cu").read_text() for name in NOTED}))
        self.assertEqual(result.returncode, 1)
        for name, (line, note, _) in NOTED.items():
            self.assertRegex(result.stdout, rf"{name}\.cu:{line}:\d+: note: CudaToHip: .*{note}")

    def test_what_the_guide_lists(self):
        """Five of its errors are rewritten, and the others get a note."""
        self.write("both.cu", (PROJECT / "tests/compile_fail/host_call_on_both_sides.cu").read_text())
        self.assertIn("CudaToHip: if no kernel calls", attempt(self.nvcc, "-c", "both.cu").stdout)
        output = attempt(self.nvcc, "-c", PROJECT / "tests/compile_fail/only_nvcc_accepts.cu").stdout
        self.assertEqual(re.findall(r"error: [^']*'(\w+)'", output), ["texture", "__lane_id"])
        self.assertIn("CudaToHip: HIP has this name", output)

    def test_typename_and_an_error_that_no_repair_mends(self):
        source = """
            template <class T> int first() { const T::type x = 1; return x; }
            struct Never;
            int look(Never* p) { return p->x; }
        """
        output = attempt(
            self.nvcc, "-c", self.write("a.cu", source.replace("p->x", "p != nullptr") + "int i = j;")
        ).stdout
        self.assertEqual(
            re.findall(r"a\.cu:(\d+):\d+: error: (.*)", output), [("5", "use of undeclared identifier 'j'")]
        )
        output = attempt(self.nvcc, "-c", self.write("a.cu", source)).stdout
        self.assertIn("int look(Never* p) { return p->x; }", output)

    def test_a_chained_comparison_and_an_unused_template_for_the_device_with_undeclared_names(self):
        source = """
            bool within(int n) { return 0 < n <= 25; }
            #ifdef __CUDA_ARCH__
            template <class T> struct A {
              __device__ int f() {
                #pragma unroll
                while (x) { y<z>(); }
                return x;
              }
              __device__ int g() { return 1; }
            };
            __device__ int h() { return A<int>().g(); }
            #endif
        """
        succeed(self.nvcc, "-c", self.write("a.cu", source))
        used = self.write("a.cu", source.replace(".g()", ".f()"))
        self.assert_fails("use of undeclared identifier 'x'", self.nvcc, "-c", used)

    def test_a_sized_extern_array_that_is_defined_elsewhere_is_not_defined_again(self):
        source = "__shared__ int a[8];\n__global__ void k(int* p) { extern __shared__ int a[8]; *p = a[1]; }"
        self.assert_fails("CudaToHip: define the variable in this file", self.nvcc, "-c", self.write("a.cu", source))


class StatedDifference(StandInTest):
    targets = ("gfx942",)

    def test_host_arguments_are_evaluated_from_the_left(self):
        self.assertEqual(recording("host_argument_order"), "3 2 1\n")
        self.assertEqual(succeed(self.nvcc, "--run", CASES / "host_argument_order.cu"), "1 2 3\n")


if __name__ == "__main__":
    unittest.main()
