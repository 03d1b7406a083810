"""The checks on the tables, on the project's and on miniature ones."""

import unittest

from generator import cli, tested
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


if __name__ == "__main__":
    unittest.main()
