"""Holds the device code to the register of vendor faults: test_listings.py BUILD_FOLDER COMPILER FLAG...

The device suite is built through assembly files, so the assembler has already judged every listing of it.
"""

import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
TESTS = HERE.parents[1]
BUILD, COMPILE = Path(sys.argv[1]), sys.argv[2:]
REGISTER = (TESTS.parent / "docs/reference/vendor-faults.md").read_text()
REFUSED = re.findall(r"^- Refused on `(.+?)`:\s+`(.+)`$", REGISTER, re.MULTILINE)
TARGETS = ("gfx90a", "gfx942", "gfx950", "gfx1030", "gfx1100", "gfx1151", "gfx1201")


def output_of(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def refused_forms(target, listing):
    lines = [line for line in listing.splitlines() if "_dpp" in line]
    return [line for on, form in REFUSED if re.match(on, target) for line in lines if re.search(form, line)]


class Listings(unittest.TestCase):
    def test_the_forms_are_recognised(self):
        for target, line, count in (
            ("gfx942", "v_subrev_u32_dpp v1, v1, v1 quad_perm:[1,0,3,2]", 1),
            ("gfx1201", "v_subrev_co_ci_u32_e64_dpp v1, null, v1, v2, vcc_lo row_xmask:1", 1),
            ("gfx1030", "v_ashrrev_i32_dpp v1, v1, v2 row_xmask:4", 1),
            ("gfx1100", "v_ashrrev_i32_dpp v1, v1, v2 row_xmask:4", 0),
            ("gfx1100", "v_add_f32_e64_dpp v1, 1.0, v1 clamp quad_perm:[1,0,3,2]", 1),
            ("gfx1100", "v_bfe_i32_e64_dpp v1, v1, 0, 16 row_xmask:8", 1),
            ("gfx942", "v_subrev_f32_dpp v1, v1, v2 row_ror:8", 0),
        ):
            self.assertEqual(len(refused_forms(target, line)), count, line)

    def test_no_flag_is_needed_to_avoid_them(self):
        def listing_for(target):
            command = [*COMPILE, "-x", "hip", "-std=c++17", "-O3", "-w", f"--offload-arch={target}", "-S", "-o", "-"]
            listing = output_of(*command, "--offload-device-only", "-include", "cuda_to_hip.h", HERE / "operands.h")
            assemble = ["-x", "assembler", "--target=amdgcn-amd-amdhsa", f"-mcpu={target}", "-c", "-w", "-"]
            output_of(COMPILE[0], *assemble, "-o", "/dev/null", input=listing)
            return listing

        with ThreadPoolExecutor(2) as pool:
            for target, listing in zip(TARGETS, pool.map(listing_for, TARGETS)):
                self.assertIn("kept_by_first_lane:", listing)
                self.assertEqual(refused_forms(target, listing), [], target)

    def test_the_device_suite_holds_none(self):
        objdump = output_of(COMPILE[0], "--print-prog-name=llvm-objdump").strip()
        moves = 0
        for built in sorted(path for path in BUILD.rglob("*.cu.o") if "_O0" not in str(path)):
            with tempfile.TemporaryDirectory() as folder:
                output_of(objdump, "--offloading", shutil.copy(built, folder))
                for code in Path(folder).glob("*-gfx*"):
                    listing = output_of(objdump, "--disassemble", code)
                    moves += listing.count("_dpp")
                    self.assertEqual(refused_forms(code.name.rpartition("--")[2], listing), [], built)
        self.assertGreater(moves, 100)

    def test_each_fault_has_its_link_versions_workaround_and_test(self):
        for entry in REGISTER.partition("\n## Known")[0].split("\n### ")[1:]:
            with self.subTest(entry.partition("\n")[0]):
                self.assertRegex(entry, r"(?s)\n- Source: .*https://.*\n- Affects: .*\n- Workaround: .*\n- Test: ")
                tests = re.findall(r"`(\S+/\S+)`", entry.partition("\n- Test: ")[2].partition("\n- ")[0])
                self.assertTrue(tests and all((TESTS / test).exists() for test in tests), tests)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
