"""Changes a copy of each header that is hooked: test_hooks.py ROCM_INCLUDE HOST_COMPILER HIP_COMPILER FLAG..."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from name_table.hooks import hooks
from name_table.reader import TABLES

ROCM, HOST, COMPILE = Path(sys.argv[1]), sys.argv[2], sys.argv[3:]
CLANG = Path(subprocess.check_output([COMPILE[0], "-print-resource-dir"], text=True).strip(), "include")
DEVICE = [*COMPILE, "-x", "hip", "--offload-arch=gfx942", "--offload-host-only"]
# Code that needs a hook, where its header alone does not.
USES = {
    "thrust_config": "#include <thrust/execution_policy.h>\nauto policy = thrust::cuda::par;",
    "thrust_errors": "#include <thrust/system/cuda/error.h>\nauto* category = &thrust::cuda_category();",
}


class Hooks(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def changed_copy(self, name, header, edit):
        """A folder with the header's library, in which it is renamed or a word is replaced."""
        copy = self.folder / name
        top = header.partition("/")[0]
        if (CLANG / header).exists():
            copy.mkdir()
            shutil.copy(CLANG / header, copy)
        else:
            shutil.copytree(ROCM / top, copy / top)
        old, new = edit.split(" > ") if edit != "rename" else (Path(header).name, f"other_{Path(header).name}")
        pattern = re.compile(rf"(?<!\w){re.escape(old)}(?![a-z_0-9])" if old[-1] != "(" else re.escape(old))
        if edit == "rename":
            (copy / header).rename((copy / header).with_name(new))
            folder = re.escape(Path(header).parent.name)
            pattern = re.compile(rf'(?:(?<={folder}/)|(?<=")){re.escape(old)}')
        changes = 0
        for file in (path for path in copy.rglob("*") if path.is_file()):
            text, count = pattern.subn(new, file.read_text(errors="surrogateescape"))
            changes += count
            if count:
                file.write_text(text, errors="surrogateescape")
        self.assertGreater(changes, 0)
        return copy

    def compiled(self, command, text, *flags):
        source = f"#include <cuda_to_hip.h>\n{text}\n"
        command = [*command, "-std=c++17", *flags, "-"]
        return subprocess.run(command, input=source, capture_output=True, text=True, check=False)

    def test_a_hook_that_misses_stops_the_build(self):
        compiles = set()
        for hook in (hook for hook in hooks() if hook.edit):
            with self.subTest(hook.name):
                if not any((folder / hook.header).exists() for folder in (ROCM, CLANG)):
                    self.skipTest(f"{hook.header} is not installed")
                copy = self.changed_copy(hook.name, hook.header, hook.edit)
                command = [HOST, *COMPILE[1:], "-x", "c++"] if hook.name == "host_half" else DEVICE
                text = f"#include <{hook.through}>\n{USES.get(hook.name, '')}"
                flags = ["-fsyntax-only", *(self.without(hook.header) if hook.name == "vector_header" else [])]
                result = self.compiled(command, text, *flags, "-isystem", copy)
                self.assertNotEqual(result.returncode, 0)
                if hook.missed == "named":
                    self.assertRegex(result.stderr, rf"the hook {hook.name} did not fire|_HOOK\({hook.name},")
                if (unchanged := (command[0], text)) not in compiles and hook.name != "vector_header":
                    self.assertEqual(self.compiled(command, text, *flags).returncode, 0, "it fails without the change")
                    compiles.add(unchanged)
                shutil.rmtree(copy)

    def without(self, header):
        """Flags under which the original of a renamed header is not found behind the copy."""
        # clang's virtual file system can give the name to a folder, which no #include accepts.
        entry = {"name": str(ROCM / header), "type": "directory", "contents": []}
        overlay = self.folder / "overlay.json"
        overlay.write_text(json.dumps({"version": 0, "roots": [entry]}))
        return ["-ivfsoverlay", overlay]

    def test_every_check_belongs_to_a_hook_of_the_list(self):
        files = [path for folder in ("include", "shims") for path in (TABLES.parent / folder).rglob("*.h*")]
        checks = {
            name
            for file in files
            for name in re.findall(r"^CUDA_TO_HIP_DETAIL_HOOK\w*\(\s*(\w+)", file.read_text(), re.M)
        }
        self.assertEqual(checks, {hook.name for hook in hooks() if hook.missed == "named"})

    def test_hips_groups_keep_their_meaning_when_their_private_header_is_renamed(self):
        copy = self.changed_copy("groups", "hip/amd_detail/amd_hip_cooperative_groups.h", "rename")
        text = self.compiled(DEVICE, "#include <hip/hip_cooperative_groups.h>", "-E", "-isystem", copy).stdout
        group = text.partition("class coalesced_group :")[2].partition("\n};")[0]
        self.assertIn("cuda_to_hip_moved_shfl(", group)
        self.assertNotIn("__shfl(", group)

    def test_halves_refuse_a_rocm_that_comes_before_the_shims(self):
        shutil.copytree(ROCM / "hip", self.folder / "hip")
        result = self.compiled([DEVICE[0], f"-I{self.folder}", *DEVICE[1:]], "#include <cuda_fp16.h>", "-fsyntax-only")
        self.assertIn("the hook half did not fire", result.stderr)

    def test_a_fence_cannot_end_without_having_begun(self):
        result = self.compiled(DEVICE, "#include <cuda_to_hip/generated/hip/end_hip_warp.h>", "-fsyntax-only")
        self.assertIn("the fence hip_warp ends without having begun", result.stderr)

    def test_a_newer_rocm_builds_with_one_notice(self):
        (self.folder / "hip").mkdir()
        version = (ROCM / "hip/hip_version.h").read_text()
        (self.folder / "hip/hip_version.h").write_text(re.sub(r"(HIP_VERSION_MAJOR) \d+", r"\1 99", version, count=1))
        both_passes = [*COMPILE, "-x", "hip", "--offload-arch=gfx942"]
        flags = ["-fsyntax-only", "-Wall", "-Wextra", "-Werror", "-isystem", self.folder]
        for command, extra, count in (
            (both_passes, [], 1),
            ([HOST, *COMPILE[1:], "-x", "c++"], [], 1),
            ([HOST, *COMPILE[1:], "-x", "c++"], ["-DCUDA_TO_HIP_NO_VERSION_NOTICE"], 0),
        ):
            result = self.compiled(command, "", *flags, *extra)
            notices = re.findall(r"(?:warning|note): .*this one is newer", result.stderr)
            self.assertEqual((result.returncode, len(notices)), (0, count), result.stderr)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
