"""What the tests of the nvcc stand-in share: a toolkit, in a folder with spaces in its name."""

from __future__ import annotations

import os
import shutil
import tempfile
from pathlib import Path

from consumer import BOTH_WIDTHS, PROJECT, ConsumerTest, succeed

MAKER = PROJECT / "tools/cuda-to-hip-toolkit"
UNEDITED = Path(__file__).resolve().parent / "unedited"


class StandInTest(ConsumerTest):
    """Each test runs in its own scratch folder."""

    targets: tuple[str, ...] = BOTH_WIDTHS
    prefix = "a toolkit "
    toolkit: Path
    nvcc: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.toolkit = Path(tempfile.mkdtemp(prefix=cls.prefix))
        cls.addClassCleanup(shutil.rmtree, cls.toolkit)
        succeed(MAKER, "--arch", ",".join(cls.targets), cls.toolkit)
        cls.nvcc = cls.toolkit / "bin/nvcc"

    def setUp(self) -> None:
        super().setUp()
        self.addCleanup(os.chdir, Path.cwd())
        os.chdir(self.folder)

    def activated(self, *command: str | Path) -> list[str | Path]:
        script = '. "$0/activate" && exec "$@"'
        return ["env", f"CCACHE_DIR={self.folder / 'ccache'}", "sh", "-c", script, self.toolkit, *command]
