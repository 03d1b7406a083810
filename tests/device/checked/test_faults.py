"""Runs each fault of faults.cu, with the command given, and reads what the checked build says."""

import re
import subprocess
import sys
import unittest
from pathlib import Path

COMMAND = sys.argv[1:]
SOURCE = Path(__file__).with_name("faults.cu")
SKIPPED = 77
ABSENT = "names this lane, which has not exited but is not at this call"
CALLBACK = "cudaFree: a host callback must not call CUDA"


def run(fault):
    return subprocess.run([*COMMAND, fault], capture_output=True, text=True, timeout=120, check=False)


class Faults(unittest.TestCase):
    def stops(self, fault, cause, result=None):
        result = result or run(fault)
        marked = [
            n for n, line in enumerate(SOURCE.read_text().splitlines(), 1) if re.search(rf"// .*\b{fault}\b", line)
        ]
        self.assertRegex(result.stderr, rf"faults\.cu:({'|'.join(map(str, marked))}): CudaToHip: .*{cause}")
        self.assertNotEqual(result.returncode, 0)
        self.assertNotIn("ran to its end", result.stdout)

    def stops_in(self, fault, thread, cause, result=None):
        self.stops(fault, rf"block \(1, 0, 0\), thread \({thread}, 0, 0\): .*{cause}", result)

    def test_lane_in_another_branch(self):
        self.stops_in("shuffle_in_branches", "3[23]", ABSENT)
        self.stops_in("vote_before_barrier", 40, f"__any_sync {ABSENT}")
        self.stops_in("reduce_in_uneven_loop", 63, f"__reduce_add_sync {ABSENT}")
        self.stops_in("part_of_tile", 50, f"a tile's shfl {ABSENT}")

    def test_a_source_that_takes_no_part_draws_one_warning_for_each_place(self):
        result = run("undefined_sources")
        found = re.findall(r"faults\.cu:(\d+): CudaToHip: .*warning: (\w+) reads lane 16, which", result.stderr)
        lines = SOURCE.read_text().splitlines()
        places = [(lines[int(number) - 1].partition("// ")[2], call) for number, call in found]
        self.assertEqual(places, [("half_of_warp", "__shfl_xor_sync"), ("beyond_own_mask", "__shfl_down_sync")])
        self.assertEqual((result.returncode, len(result.stderr.splitlines())), (0, 2))
        self.assertIn("ran to its end", result.stdout)

    def test_caller_outside_its_mask(self):
        self.stops_in("outside_own_mask", 37, "lane 5 calls __syncwarp but is missing from its own mask, 0xffffffdf")

    def test_bad_width(self):
        for fault, width in (("odd_width", 24), ("wide_width", 64), ("zero_width", 0)):
            self.stops_in(fault, 32, f"the width of __shfl_sync is {width}, which is not a power of two")

    def test_barrier_in_two_branches(self):
        result = run("barrier_in_branches")
        # There each warp is a wavefront, and the barrier works as on NVIDIA.
        if "wave32" in result.stdout:
            self.assertEqual((result.returncode, result.stderr), (0, ""))
        else:
            self.stops_in(
                "barrier_in_branches", "(0|32)", "from different branches within one 64-lane wavefront", result
            )

    def test_call_in_callback(self):
        for fault in ("host_function", "stream_callback", "graph_callback", "captured_callback"):
            self.stops(fault, CALLBACK)

    def test_destroyed_twice(self):
        self.stops("stream_twice", "cudaStreamDestroy: .*already destroyed")
        self.stops("event_twice", "cuEventDestroy: .*already destroyed")
        self.stops("texture_twice", "cudaDestroyTextureObject: .*already destroyed")

    def test_too_much_shared_memory(self):
        self.stops("too_much_shared", r"a launch: a block asks for \d+ bytes of shared memory")
        self.stops("shared_in_sum", r"a launch: .* \(40000 static and \d+ dynamic\)")
        self.stops("shared_by_call", r"cudaLaunchKernel: .* \(40000 static")


if __name__ == "__main__":
    if run("").returncode == SKIPPED:
        print("Skipped: there is no GPU")
        sys.exit(SKIPPED)
    unittest.main(argv=sys.argv[:1])
