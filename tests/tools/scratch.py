"""A folder of small files for one test."""

from __future__ import annotations

import tempfile
import unittest
from pathlib import Path


def folder_of(test: unittest.TestCase, files: dict[str, str]) -> Path:
    folder = tempfile.TemporaryDirectory()
    test.addCleanup(folder.cleanup)
    for name, text in files.items():
        path = Path(folder.name, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    return Path(folder.name)
