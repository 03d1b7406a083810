"""The checks on the tables, on the project's and on miniature ones."""

import unittest

from generator import cli, coverage, tested
from generator.earned import Earned
from name_table import names
from name_table.reader import TableError
from scratch import folder_of

HEADING = "group\tname\tstatus\thip\tcuda\tnote\n"


class Tables(unittest.TestCase):
    def load(self, text):
        return names.load(folder_of(self, {"a.tsv": text}))

    def test_the_generated_files_are_fresh(self):
        self.assertIsNone(cli.main(["--check"]))

    def test_a_bad_row_is_named_with_its_line(self):
        for row, fault in {
            "runtime types\tb\tdiffers\t-": "needs a note",
            "runtime types\tb\tworks\t-": "unknown group, form or status",
            "runtime types\ta\texact\t-": "a is repeated",
            "runtime functions\tb\texact\thipB": "needs its signature",
            "runtime functions\tb\texact\t@f(@g(x))\tint(int x)": "more than one call",
            "runtime functions\tb\texact\tx ? hipB : 0\tint(int x)": "more than one call",
            "runtime types\tb\texact\t-\t\t\textra": "more cells than columns",
        }.items():
            with self.subTest(row), self.assertRaisesRegex(TableError, f"a.tsv:3: .*{fault}"):
                self.load(f"{HEADING}runtime types\ta\texact\t-\n{row}\n")

    def test_a_table_saved_on_windows_reads_the_same(self):
        text = f"{HEADING}CUB macros\tA B\tlinked\t-\n"
        self.assertEqual([row.name for row in self.load(text)], ["A", "B"])
        self.assertEqual(self.load("\ufeff" + text.replace("\n", "\r\n")), self.load(text))

    def test_only_compiled_code_counts_as_a_test(self):
        tests = folder_of(
            self,
            {
                "device/a/CMakeLists.txt": "add_device_suite(a SOURCES a.cu)  # unbuilt.cu",
                "device/a/a.cu": '#include "a.h"\ncalled(); // commented()\nputs("quoted()");',
                "device/a/a.h": "included();",
                "device/a/unbuilt.cu": "unbuilt();",
            },
        )
        every = ("called", "included", "call", "commented", "quoted", "unbuilt")
        rows = [names.Name("device functions", name, "exact", test="device/a") for name in every]
        self.assertEqual([fault.split()[0] for fault in tested.untested_builtins(tests, rows)], list(every[2:]))


RUN = "add_cuda_test_program(a SOURCES a.cu)\nadd_device_test(a)\n"


def function(name, status="exact", group="runtime functions", **cells):
    return names.Name(group, name, status, **cells)


class EarnedStatus(unittest.TestCase):
    def earned(self, rows, source="yes();", listing=RUN, **others):
        files = {"suite/CMakeLists.txt": listing, "suite/a.cu": source, **others}
        return Earned(folder_of(self, files), rows)

    def exact(self, *arguments, **others):
        """Which of the functions `yes` and `no` stay exact."""
        rows = self.earned([function("yes"), function("no")], *arguments, **others).rows
        return [row.name for row in rows if row.status == "exact"]

    def test_only_a_claim_of_exact_for_a_function_changes(self):
        rows = [function("yes"), function("no"), function("b", "differs"), function("c", group="runtime types")]
        self.assertEqual([row.status for row in self.earned(rows).rows], ["exact", "linked", "differs", "exact"])

    def test_only_code_that_both_platforms_run_counts(self):
        for source in (
            'yes(); // no()\n/* no()\n*/ puts("no()"); not_no();',
            "char quote = '\"'; yes(1'000); puts(\"no()\"); f(2'000);",
            'auto text = R"(\n"\nno();\n)"; yes();',
            "yes(); decltype(no(f())) a; static_assert(sizeof(a) == sizeof(no()));",
            "#define USED(x) \\\n  yes(x)\n#define UNUSED no()\nUSED(1);",
            "#if CUDA_TO_HIP_AMD\nno();\n#else\nno();\n#endif\nyes();",
            "#ifndef CUDA_TO_HIP_ROCM\n#if 1\nno();\n#endif\n#endif\nyes();",
            "#if !defined(CUDA_TO_HIP_ROCM) || CUDA_TO_HIP_ROCM >= 702\nyes();\n#else\nno();\n#endif",
            "#if !CUDA_TO_HIP_AMD || (CUDA_TO_HIP_ROCM < 700 && 1)\nno();\n#endif\nyes();",
            "#if 0\nno();\n#elif 1\nyes();\n#else\nno();\n#endif",
            "#ifdef UNHEARD_OF\nno();\n#else\nno();\n#endif\nyes();",
            'TEST_CASE("a", "[.record]") { if (a) { f(); } no(); }\nTEST_CASE("b", "[b]") { yes(); }',
            'TEST_CASE_METHOD(A, "a") { if (a) SKIP("why"); no(); }\nTEST_CASE("b") { yes(); }',
        ):
            with self.subTest(source):
                self.assertEqual(self.exact(source), ["yes"])

    def test_the_tests_own_headers_count_and_generated_ones_do_not(self):
        source = '#include "support/b.h"\n#include "every_generated_name.h"'
        headers = {"support/b.h": '#include "c.h"', "support/c.h": '#include "b.h"\nyes();', "suite/d.h": "no();"}
        self.assertEqual(self.exact(source, **headers), ["yes"])

    def test_a_program_that_both_platforms_run_counts(self):
        for listing in (
            "add_device_suite(a SOURCES a.cu OPTIONS -O1)",
            "set(all a.cu)\nadd_library_program(a SOURCES ${all})\n"
            "foreach(name IN ITEMS b a)\nadd_device_test(library_${name})\nendforeach()",
            'if(TEST_LANGUAGE STREQUAL "CUDA" AND NOT EXISTS /dev/nvidiactl)\nreturn()\nendif()\n' + RUN,
            f'if(TEST_SIMULATOR)\n{RUN}elseif(TEST_LANGUAGE STREQUAL "CUDA")\n{RUN}endif()',
            "add_device_suite(a SOURCES a.cu ARCHITECTURES gfx90a ${BOTH_WIDTHS})",
        ):
            with self.subTest(listing):
                self.assertEqual(self.exact("yes();", listing), ["yes"])

    def test_any_other_program_does_not_count(self):
        build = "add_cuda_test_program(a SOURCES a.cu)\n"
        for listing in (
            build + "# add_device_test(a)",
            build + "add_device_test(a ARCHITECTURES gfx1100)",
            build + "add_device_test(a ARGS [some])",
            build
            + 'if(TEST_DEVICE STREQUAL "simulator")\nadd_skipped_test(a "why")\nelse()\nadd_device_test(a)\nendif()',
            'if(NOT TEST_LANGUAGE STREQUAL "HIP")\nreturn()\nendif()\n' + RUN,
            f"function(unused)\n{RUN}endfunction()",
            f"if(A VERSION_LESS 2)\n{RUN}endif()",
            "if(A VERSION_LESS 2)\nreturn()\nendif()\n" + RUN,
            "add_hip_test_program(a SOURCES a.cu)\nadd_device_test(a)",
        ):
            with self.subTest(listing):
                self.assertEqual(self.exact("yes();", listing), [])

    def test_an_alias_counts_for_its_function_and_the_legacy_api_apart(self):
        rows = [
            function("dot_v2", group="cublas functions"),
            function("dot", group="cublas_v2 macros", hip="dot_v2"),
            function("dot", group="cublas_legacy functions", form="legacy"),
        ]
        for header, statuses in {"cublas_v2.h": "exact exact linked", "cublas.h": "linked linked exact"}.items():
            with self.subTest(header):
                earned = self.earned(rows, f"#include <{header}>\ndot();")
                self.assertEqual([row.status for row in earned.rows], statuses.split())

    def test_each_function_that_is_not_run_has_one_reason(self):
        others = [function("gone", "unsupported"), function("dot", group="cublas functions")]
        earned = self.earned([function("yes"), function("no", "differs"), *others])

        def reasons(rows):
            return earned.reasons(folder_of(self, {"a.tsv": f"reason\tnames\n{rows}"}) / "a.tsv")

        self.assertEqual(reasons("why\tno"), {"no": "why"})
        for rows, fault in {
            "": "no needs a test",
            "why\tno yes": "yes needs no reason",
            "why\tno gone": "gone needs no reason",
            "why\tno\nbecause\tno": "no is repeated",
            "\tno": "a.tsv:2: it needs a reason",
        }.items():
            with self.subTest(rows), self.assertRaisesRegex(TableError, fault):
                reasons(rows)

    def test_the_readme_has_the_computed_figures(self):
        table = cli.Names(names.load())
        earned = Earned(cli.PROJECT / "tests", [*table.host, *table.libraries])
        shown = cli.Names([row for row in earned.rows if row.kind == "functions"])
        host = coverage.one_row_each([row for row in shown.host if row.api != "nvrtc"])
        readme = " ".join((cli.PROJECT / "README.md").read_text().split())
        for rows, title in (
            (host, "runtime and driver functions"),
            (shown.libraries, "functions of cuBLAS and its kin"),
        ):
            statuses = list({(row.api, row.name): row.status for row in rows}.values())
            exact, linked, differs, _ = map(statuses.count, names.STATUSES)
            sentence = (
                f"Of {len(statuses):,} {title}, {exact} are exact, {differs} have a stated difference and {linked:,}"
            )
            self.assertTrue(
                f"{sentence} are only linked" in readme, f"README.md should say: {sentence} are only linked"
            )
        run = sum(map(earned.is_run, host))
        self.assertTrue(f"Tests run {run} of the" in readme, f"README.md should say: Tests run {run} of the")
        self.assertGreaterEqual(run, 560)


if __name__ == "__main__":
    unittest.main()
