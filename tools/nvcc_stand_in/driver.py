"""Decides what a command line asks for, and does it."""

from __future__ import annotations

import os
import re
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from source_rewriter.cli import status_of

from . import command_line, compiling, device_link, identity, linking, settings, translation
from .build import Build
from .command_line import CommandLine, UsageError
from .compiling import Source

LANGUAGES = {"cu": "cu", "c": "c", "cc": "c++", "cpp": "c++", "cxx": "c++", "C": "c++", "c++": "c++"}
LINKER_INPUT = re.compile(r".*\.(o|obj|a|lib|res|so(\.[.\d]+)?)", re.DOTALL)
# What each source becomes, in the order in which the options overrule each other.
FOR_EACH_SOURCE = {"M": "", "MM": "", "E": "", "ptx": "ptx", "cubin": "cubin", "fatbin": "fatbin"}
FOR_EACH_SOURCE.update(c="o", dc="o", dw="o")
FOR_ALL_FILES = {"dlink": "a_dlink.o", "lib": "a.a", "link": "a.out"}


def _source(line: CommandLine, file: str) -> Source | None:
    if LINKER_INPUT.fullmatch(file):
        return None
    suffix = file.rpartition(".")[2]
    if suffix in ("ptx", "cubin", "fatbin") and not line.has("x"):
        raise UsageError(f"'{file}' is already device code, which can only be loaded as a module")
    if not line.has("x") and suffix not in LANGUAGES:
        raise UsageError(f"Don't know what to do with '{file}'")
    return Source(file, line.last("x") or LANGUAGES[suffix])


def _output(line: CommandLine, default: str) -> str:
    output = line.last("o") or os.path.join(line.last("odir"), default)
    if os.path.isfile(output) and any(os.path.exists(file) and os.path.samefile(file, output) for file in line.files):
        raise UsageError(f"the output '{output}' is also an input")
    return output


def _each_source(build: Build, phase: str, sources: Sequence[Source]) -> None:
    line, suffix = build.line, FOR_EACH_SOURCE[phase]
    if len(sources) > 1 and line.has("o", "MF"):
        raise UsageError("A single input file is required for a non-link phase when an outputfile is specified")
    for source in sources:
        output = _output(line, f"{source.stem()}.{suffix or 'o'}")
        if suffix == "o":
            compiling.to_object(build, source, output, output)
        elif suffix:
            compiling.to_module(build, source, output, as_text=suffix == "ptx")
        else:
            file = (phase != "E" and line.last("MF")) or line.last("o")
            compiling.to_text(build, source, file, os.path.join(line.last("odir"), f"{source.stem()}.o"))


def _all_files(build: Build, phase: str, sources: Sequence[Source | None]) -> None:
    line = build.line
    output, files = _output(line, FOR_ALL_FILES[phase]), []
    for file, source in zip(line.files, sources):
        files.append(build.temporary(f"{source.stem()}.o") if source else file)
        if source:
            compiling.to_object(build, source, files[-1], output)
    if phase == "dlink":
        device_link.link(build, files, translation.for_link(line)[1], output, always=True)
    elif phase == "lib":
        linking.archive(build, files, output)
    else:
        linking.link(build, files, output)
        if line.has("run"):
            build.run(os.path.abspath(output), *line.values("run-args"))


def _answer(line: CommandLine, chosen: settings.Settings) -> str | None:
    if line.has("V", "h"):
        return identity.usage(chosen) if line.has("h") else identity.version(chosen)
    if line.has("arch-ls", "code-ls"):
        return f"{'compute' if line.has('arch-ls') else 'sm'}_{chosen.capability}\n"
    return None


def _follow(toolkit: Path, words: Sequence[str]) -> None:
    line, chosen = command_line.read(words), settings.load(toolkit)
    if answer := _answer(line, chosen):
        sys.stdout.write(answer)
        return
    if line.has("v", "dryrun"):
        print(identity.layout(toolkit, chosen), end="", file=sys.stderr, flush=True)
    phase = next(filter(line.has, (*FOR_EACH_SOURCE, *FOR_ALL_FILES)), "link")
    sources = [_source(line, file) for file in line.files]
    if not (any(sources) if phase in FOR_EACH_SOURCE else sources or line.has("l", "Xlinker")):
        raise UsageError("No input files specified; use option --help for more information")
    if folders := os.environ.get("CPATH"):
        kept = [folder for folder in folders.split(os.pathsep) if not translation.is_nvidias_folder(folder)]
        os.environ["CPATH"] = os.pathsep.join(kept)
    with tempfile.TemporaryDirectory(prefix="cuda-to-hip-") as scratch:
        build = Build(toolkit, chosen, line, Path(scratch))
        if phase in FOR_EACH_SOURCE:
            _each_source(build, phase, [source for source in sources if source])
        else:
            _all_files(build, phase, sources)


def main(toolkit: Path, words: Sequence[str]) -> int:
    try:
        return status_of("nvcc fatal   ", lambda: _follow(toolkit, words))
    except UsageError as error:
        print(f"nvcc fatal   : {error}", file=sys.stderr)
        return 1
