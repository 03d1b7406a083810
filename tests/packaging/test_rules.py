"""User-defined migration rules: the compiler of rule files, and programs built with its header."""

import os
import re
import sys
import unittest

from consumer import CMAKE, INCLUDES, PROJECT, ConsumerTest, attempt, succeed

TOOL = [sys.executable, PROJECT / "tools/cuda-to-hip-rules"]


def rule(source, out, kind="API", priority="Takeover", includes="[]", name=None):
    """Six lines, of which Out is the fifth."""
    name = name or f"{source}_{priority}"
    head = f"- Rule: {name}\n  Kind: {kind}\n  Priority: {priority}\n"
    return f"{head}  In: {source}\n  Out: {out}\n  Includes: {includes}\n"


SOUND = rule("foo", "bar($1)")
FAULTS = [
    (SOUND.replace("  Out: bar($1)\n", ""), 1, "missing the key Out"),
    (SOUND.replace("  Includes: []\n", ""), 1, "missing the key Includes"),
    (SOUND + "  Outt: x\n", 7, "unknown key `Outt`"),
    (SOUND + "  In: again\n", 7, "the key In is repeated"),
    (SOUND + rule("other", "x", name="foo_Takeover"), 7, "`foo_Takeover` is repeated"),
    (SOUND + rule("foo", "x", kind="Macro", name="second"), 7, "a tie in priority"),
    (rule("cudaMalloc", "x", priority="Default"), 1, "as is the built-in mapping of cudaMalloc"),
    (rule("foo", "x", kind="Header"), 2, "Kind `Header` is not supported"),
    (rule("foo", "x", priority="High"), 3, "Priority `High` is not supported"),
    (rule("ns::foo", "x"), 4, "In must be one identifier"),
    (rule("foo", "bar($0)"), 5, "`$0` in Out is no argument"),
    (rule("foo", "bar($size_of($1))"), 5, "`$size_of($1)` in Out is not a known $ form"),
    (rule("foo", "bar($deref(x))"), 5, "`$deref` in Out takes one argument"),
    (rule("foo", "bar($1"), 5, "lacks a `)`"),
    (rule("foo", "bar($1)", kind="Macro"), 5, "needs `Kind: API`"),
    (rule("foo", "!bar($1)"), 5, "put it in quotes"),
    (rule("foo", "x", includes='["<a"]'), 6, "is not a header"),
    (rule("foo", "a ? b : c"), 5, "this is not YAML"),
    (rule("foo", ""), 5, "Out has no value"),
    ("", 1, "the file is empty"),
    ("Rule: alone\n", 1, "expected a list of rules"),
    (SOUND + "#" * (1 << 20), 7, "size limit of 1 MiB"),
    (rule("foo", '"\\ud800"'), 5, "the escape \\ud800, which is no character"),
    (rule("foo", '"\\UFFFFFFFF"'), 5, "too large for an escape"),
    (rule("foo", 'R"(a'), 5, "a raw string that does not end on its line"),
    (rule("foo", "a ??/"), 5, "reads as a backslash"),
    (rule("foo", "x", includes=f"&all [{'a' * 500000}]") + rule("bar", "x", includes="*all") * 9, 6, "limit of 4 MiB"),
]

THIRD_PARTY = """
#pragma once
#define VENDOR_LIMIT 1
#define VENDOR_FLAG 1
int vendor_scale(int value, int factor);
"""
RULES = [
    rule("VENDOR_LIMIT", "0x10", "Macro", includes='["vendor.h"]'),
    rule("VENDOR_FLAG", "2", "Macro", "Fallback", """["\\"vendor.h\\"", "<limits.h>", "<cmath>"]"""),
    rule("vendor_scale", "$1 * $2 + 1", includes="[vendor.h]"),
    rule("declare_copy", "$type_name_of($2) copy = $2 + $deref($1)"),
    rule("swap", "do { $deref_type($1) t = $deref($1); $deref($1) = *$addr_of($2); $2 = t; } while (0)"),
    rule("ranked", "1", "Macro", "Fallback") + rule("ranked", "3", "Macro") + rule("ranked", "2", "Macro", "Default"),
    rule("cudaGetDeviceCount", "($deref($1) = 7, cudaSuccess)"),
    rule("cuDriverGetVersion", "$deref($1) = 8"),
    rule("cudaRuntimeGetVersion", "$deref($1) = 0", priority="Fallback"),
    rule("cudaUnbindTexture", "9", priority="Fallback"),
    rule("vendor_wait", "cudaStreamSynchronize($queue) + cudaSetDevice($device) + cuCtxSetCurrent($context)"),
]
COMMON = """
#include <cuda.h>
#include <cuda_runtime_api.h>
#include <stdio.h>
#include "vendor.h"
static void report(const char* file) {
  int one = 1, two = 2, count = 0, driver = 0, runtime = 0;
  const int* pointer = &one;
  declare_copy(pointer, two, unused);
  ++copy;
  swap(&one, two);
  (void)cudaGetDeviceCount(&count);
  cuDriverGetVersion(&driver);
  cudaRuntimeGetVersion(&runtime);
  printf("%s %d %d %d %d %d%d %d", file, VENDOR_LIMIT, VENDOR_FLAG, 2 * vendor_scale(1 + 1, 3), copy, one, two, ranked);
  printf(" %d %d %d %d %d\\n", count, driver, runtime, cudaUnbindTexture(none), vendor_wait());
}
"""
PROGRAM = {
    "rules/vendor.h": THIRD_PARTY,
    "rules/first.yaml": "".join(RULES[:5]),
    "rules/second.yaml": "".join(RULES[5:]) + rule("__popc", "__popc($1) + 100"),
    "common.h": COMMON,
    "in_c.c": '#include "common.h"\nvoid in_c(void) { report("c"); }\n',
    "in_cpp.cpp": '#include "common.h"\nvoid in_cpp() { report("cpp"); }\n',
    "plain.hip": "#ifdef VENDOR_LIMIT\n#error rules reached plain HIP\n#endif\n",
    "main.cu": """
        #include "common.h"
        extern "C" void in_c();
        void in_cpp();
        __device__ int result;
        __global__ void kernel(unsigned x) { result = vendor_scale(__popc(x), 2); }
        int main() {
          in_c(), in_cpp(), report("cu");
          int value = 0;
          kernel<<<1, 1>>>(7);
          cudaMemcpyFromSymbol(&value, result, sizeof value);
          printf("%d\\n", value);
        }
    """,
}


class Rules(ConsumerTest):
    def compiled(self, data):
        file = self.folder / "rules.yaml"
        file.write_bytes(data)
        succeed(*TOOL, "--rule-file", file, "-o", self.folder / "rules.h")
        return (self.folder / "rules.h").read_text()

    def test_each_fault_gives_file_line_and_cause_and_leaves_the_output_alone(self):
        output = self.write("out/rules.h", "earlier")
        for text, line, cause in FAULTS:
            with self.subTest(cause):
                file = self.write("bad.yaml", text)
                result = attempt(*TOOL, "--rule-file", file, "-o", output)
                self.assertEqual(result.returncode, 1)
                self.assertTrue(result.stdout.startswith(f"{file}:{line}: error: "), result.stdout)
                self.assertIn(cause, result.stdout)
                self.assertEqual([path.read_text() for path in output.parent.iterdir()], ["earlier"])
        self.assert_fails("cannot be read", *TOOL, "--rule-file", self.folder / "none.yaml", "-o", output)
        self.assert_fails("would be overwritten", *TOOL, "--rule-file", output, "-o", output)

    def test_expressions_keep_their_meaning_and_text_stays_text(self):
        outs = {
            "is_set": "pick(1, $1 > 0)",
            "above": "pick(one < 2, $1 > zero)",
            "both": "$1 and $2",
            "between": "zero < $1 && $1 > one",
            "size_plus_one": "sizeof $1 + 1",
            "as": "static_cast<$1>($2)",
            "declare": "box<box<$1>> made = {{$2}}",
            "text": r'"\"a\r#error out\0\""',
            "raw": r'R"(a"$1\)"',
        }
        self.compiled("".join(rule(name, out) for name, out in outs.items()).encode())
        checks = """
            constexpr int pick(int, bool b) { return b; }
            constexpr int zero = 0, one = 1;
            template <class T> struct box { T value; };
            constexpr declare(int, 7);
            static_assert(is_set(6 & 4) && above(6 & 4) && !both(1, 0) && !between(1) && made.value.value == 7);
            static_assert(2 * size_plus_one('a') == 4 && as(int, 2.5) == 2);
            static_assert(text()[1] == '\\r' && sizeof text() == 14 && sizeof raw() == 6);
        """
        flags = ["-std=c++17", "-fsyntax-only", "-Werror", *INCLUDES, "-include", self.folder / "rules.h"]
        succeed(os.environ["TEST_CXX"], *flags, self.write("checks.cpp", checks))

    def test_repeated_merges_are_read_once(self):
        first = "- &a0 {Rule: a, Kind: API, Priority: Takeover, In: f, Out: x, Includes: []}\n"
        rest = [f"- &a{n + 1} {{<<: *a{n}, <<: *a{n}, Rule: r{n}, In: f{n}}}\n" for n in range(200)]
        self.assertIn("#define f199(...) x", self.compiled("".join([first, *rest]).encode()))

    def test_text_from_windows_or_a_web_page_means_the_same(self):
        plain = rule("foo", 'bar($1, "it\u2019s $2")', includes="""["<a>", 'b.h']""")
        expected = self.compiled(plain.encode())
        self.assertIn('bar(cuda_to_hip_argument_1, "it\u2019s $2")', expected)
        curly = plain.replace('"<a>"', "\u201c<a>\u201d").replace("'b.h'", "\u2018b.h\u2019").replace("  ", "\u00a0 ")
        for data in (plain.replace("\n", "\r\n").encode("utf-8-sig"), plain.encode("utf-16"), curly.encode()):
            self.assertEqual(self.compiled(data), expected)

    def test_a_call_with_too_few_arguments_is_an_error_and_nvidia_is_left_alone(self):
        self.compiled(rule("foo", "$1 + $2").encode())
        source = self.write("user.cpp", "int foo(int);\n")
        compile_ = [os.environ["TEST_CXX"], "-fsyntax-only", "-include", self.folder / "rules.h"]
        succeed(*compile_, "-D__NVCC__", source)
        self.assert_fails(
            "NEEDS_MORE_ARGUMENTS_FOR_foo", *compile_, *INCLUDES, self.write("few.cpp", "int x = foo(1);")
        )

    def test_the_shims_that_go_before_a_rule_exist(self):
        """Taking over a name includes the shim that declares it, which a later #include then leaves alone."""
        examples = {"__hadd", "CUDART_PI_F", "cuCadd", "__nv_fp8_e4m3", "nvtxMarkA"}
        for table in (PROJECT / "tables/names").glob("*.tsv"):
            heading, *lines = table.read_text().splitlines()
            rows = [line.split("\t") for line in lines if heading.endswith("\tsince\thip\tcuda\tnote")]
            examples.update({(row[0], row[2]): row[1] for row in rows}.values())
        header = self.compiled("".join(rule(name, "x", "Macro") for name in examples).encode())
        shims = re.findall(r"#include <(?!cuda_to_hip)(.*)>", header)
        self.assertLessEqual({"cuda.h", "cuda_fp16.h", "cublas_v2.h", "math_constants.h", "nvrtc.h"}, set(shims))
        self.assertEqual([shim for shim in shims if not (PROJECT / "shims" / shim).exists()], [])

    def test_rules_reach_cuda_and_host_files_and_follow_their_files(self):
        body = """
            find_package(CudaToHip REQUIRED)
            add_executable(user main.cu in_c.c in_cpp.cpp plain.hip)
            target_compile_options(user PRIVATE -Wall -Wextra -Werror)
            cuda_to_hip_enable(user RULES rules/first.yaml rules/second.yaml)
        """
        prefix = self.install()
        build = self.build(self.project("user", body, PROGRAM), f"-DCMAKE_PREFIX_PATH={prefix}")
        lines = [f"{file} 16 2 14 4 21 3 7 8 12040 9 0\n" for file in ("c", "cpp", "cu")]
        self.assert_prints("".join(lines) + "207\n", build / "user")

        broken = self.write("user/rules/second.yaml", rule("foo", "$oops"))
        self.assert_fails("second.yaml:5: error: `$oops`", CMAKE, "--build", build)
        installed = prefix / "bin/cuda-to-hip-rules"
        self.assert_fails("second.yaml:5: error: `$oops`", installed, "--rule-file", broken, "-o", self.folder / "x.h")


if __name__ == "__main__":
    unittest.main()
