"""Holds the porting guide to the tests and messages that it names."""

import re
import unittest
from pathlib import Path

TESTS = Path(__file__).resolve().parents[2]
GUIDE = (TESTS.parent / "docs/porting.md").read_text()
REMOVED = (TESTS.parent / "docs/reference/removed-faults.md").read_text()
DETECTED = GUIDE.partition("## Faults that are detected")[2].partition("\n## ")[0]
TEST_LINK = re.compile(r'\[test\]\([./]+tests/(\S+) "([^"]+)"\)')


class Guide(unittest.TestCase):
    def test_each_removed_or_detected_fault_names_a_test(self):
        faults = f"{DETECTED}{REMOVED}".split("\n- ")[1:]
        self.assertGreater(len(faults), 30)
        for fault in faults:
            self.assertRegex(fault, TEST_LINK)

    def test_each_named_test_exists(self):
        for file, name in TEST_LINK.findall(GUIDE + REMOVED):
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
