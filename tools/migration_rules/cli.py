"""The command line."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from . import built_in, header, priority, reading


def _write_whole(path: Path, text: str) -> None:
    """Leaves either the new text or what was there."""
    if path.exists() and not path.is_file():
        path.write_bytes(text.encode(errors="surrogateescape"))
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(text.encode(errors="surrogateescape"))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def main(words: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="cuda-to-hip-rules",
        description="Compiles Macro and API migration rules to a header, which goes after cuda_to_hip.h.",
    )
    parser.add_argument(
        "--rule-file",
        type=Path,
        action="append",
        required=True,
        metavar="FILE",
        help=f"a YAML list of rules, of at most {reading.SIZE_LIMIT_TEXT}; may be repeated",
    )
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.h", help="the header to write")
    options = parser.parse_args(words)
    if options.output.resolve() in [file.resolve() for file in options.rule_file]:
        parser.error(f"{options.output} is a rule file, and would be overwritten")

    errors: list[reading.RuleError] = []
    rules = [rule for file in options.rule_file for rule in reading.read(file, errors)]
    names = built_in.load()
    winners = priority.winners(rules, names, errors)
    if errors:
        print(*errors, sep="\n", file=sys.stderr)
        return 1
    try:
        _write_whole(options.output, header.text(winners, names))
    except OSError as error:
        print(f"{options.output}: error: cannot be written: {error.strerror}", file=sys.stderr)
        return 1
    return 0
