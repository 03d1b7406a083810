"""Holds the porting guide to the tests and messages that it names."""

import re
import unittest
from pathlib import Path

TESTS = Path(__file__).resolve().parents[2]
GUIDE = (TESTS.parent / "docs/porting.md").read_text()
TABLE = GUIDE.partition("## Faults")[2].partition("\n## ")[0]
ROWS = [[cell.strip() for cell in line.split("|")[1:-1]] for line in TABLE.splitlines() if line.startswith("| ")]
FAULTS = [row for row in ROWS[1:] if not row[0].startswith("**")]


class Guide(unittest.TestCase):
    def test_each_removed_or_detected_fault_names_a_test_that_exists(self):
        self.assertGreater(len(FAULTS), 30)
        for fault, _, action, tests in FAULTS:
            with self.subTest(fault):
                self.assertRegex(action, "^(Removed|Detected|Left to you)")
                named = re.findall(r'`([^`]+)`: "([^"]+)"', tests)
                self.assertTrue(named or (action.startswith("Left to you") and not tests))
                for file, name in named:
                    heads = re.findall(r"(?:TEST_CASE\w*\(|def |// expect: ).*", (TESTS / file).read_text())
                    self.assertTrue(any(name in head for head in heads), f"{file} has no test {name}")

    def test_the_quoted_errors_are_those_that_the_compiler_gives(self):
        sources = ("inline_ptx.cu", "spaced_launch.cu", "only_nvcc_accepts.cu", "host_call_on_both_sides.cu")
        expected = "".join((TESTS / "compile_fail" / name).read_text() for name in sources)
        quoted = re.findall(r"`(error: [^`]+)`", GUIDE)
        self.assertEqual(len(quoted), 10)
        for message in quoted:
            self.assertIn(f"// expect: {message}\n", expected)

    def test_each_recipe_for_waiting_is_a_test(self):
        recipes = re.findall(r"```cpp\n(.*?)```", (TESTS.parent / "docs/waiting.md").read_text(), re.DOTALL)
        source = " ".join((TESTS / "device/porting/waiting.cu").read_text().split())
        self.assertGreater(len(recipes), 5)
        for recipe in recipes:
            self.assertIn(" ".join(recipe.split()), source)


if __name__ == "__main__":
    unittest.main()
