"""The command line of `tools/dev`."""

from __future__ import annotations

import argparse
import os
import signal
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from . import report, run, simulator, testing, toolchain
from .common import DevError, say


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tools/dev",
        description="Builds, simulates and tests. Uses an installed ROCm, or else builds a private one on first use.",
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND", prog="tools/dev")

    def add(name: str, usage: str, summary: str) -> argparse.ArgumentParser:
        command = commands.add_parser(
            name, usage=f"tools/dev {name} {usage}", help=summary, description=summary, allow_abbrev=False
        )
        command.add_argument("--rocm", metavar="V", help="the ROCm version: an installed one, or 7.2, 6.4 or 5.7")
        return command

    run_ = add(
        "run",
        "[--arch A] [--rocm V] FILE... [compiler flags] [-- ARGS]",
        "build CUDA sources and run them in the simulator",
    )
    run_.add_argument("--arch", metavar="A", help="one target; without it gfx942 and gfx1100 run and are compared")
    sim = add("sim", "--arch A [--rocm V] [--seed N] [--counts] PROGRAM [ARGS]", "run a built program in the simulator")
    sim.add_argument("--arch", metavar="A", required=True, help="a target of docs/simulator.md, such as gfx942")
    sim.add_argument("--seed", metavar="N", help="vary the order in which waves run")
    sim.add_argument("--counts", action="store_true", help="report the instructions that each kernel executed")
    exec_ = add("exec", "[--rocm V] COMMAND...", "run a command with that toolchain")
    for command in (run_, sim, exec_):
        command.add_argument("words", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    test = add("test", "[NAME [--arch A]] [--all] [--rocm V] [--only STAGE]...", "run the tests and checks")
    test.add_argument("suite", nargs="?", metavar="NAME", help="build and run just this suite, such as warp")
    test.add_argument("--arch", metavar="A", help="build and run that suite for this target alone")
    test.add_argument("--all", action="store_true", help="also test with older ROCm releases and its large libraries")
    test.add_argument("--only", action="append", choices=testing.STAGES, help="run just this stage")
    report_ = add("report", "[--rocm V] [--output FILE]", "test and time a real GPU, and write what it says")
    report_.add_argument("--output", metavar="FILE", type=Path, default=Path("report.md"), help="default: report.md")
    return parser


def _become(command: Sequence[str]) -> NoReturn:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execvp(command[0], list(command))


def _simulate(options: argparse.Namespace) -> NoReturn:
    program, *arguments = options.words
    if not Path(program).is_file():
        raise DevError(f"{program}: no such file")
    chosen = toolchain.choose(options.rocm)
    settings = ["--arch", options.arch]
    settings += ["--seed", options.seed] if options.seed else []
    settings += ["--counts"] if options.counts else []
    _become(chosen.command(simulator.launcher(chosen), *settings, chosen.path(Path(program)), *arguments))


def _test(options: argparse.Namespace) -> int:
    choices = testing.Choices(options.rocm, options.all)
    if options.suite and options.only:
        raise DevError("give either a suite or --only")
    if options.suite:
        return testing.test_suite(choices, options.suite, options.arch)
    if options.arch:
        raise DevError("--arch goes with the name of a suite, as in: tools/dev test warp --arch gfx942")
    return testing.test(choices, options.only)


def _dispatch(options: argparse.Namespace) -> int:
    if options.command == "test":
        return _test(options)
    if options.command == "report":
        return report.write(options.rocm, options.output)
    if options.command == "run":
        request = run.parse(options.words)
        return run.run(toolchain.choose(options.rocm), options.arch, request)
    if options.words[:1] == ["--"]:
        del options.words[0]
    if not options.words:
        raise DevError(f"{options.command} needs a program to run; see tools/dev {options.command} --help")
    if options.command == "sim":
        _simulate(options)
    _become(toolchain.choose(options.rocm).command(*options.words))


def main(words: Sequence[str]) -> int:
    options = _parser().parse_args(words)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return _dispatch(options)
    except DevError as error:
        say(f"error: {error}")
        return 2
    except KeyboardInterrupt:
        say("interrupted; the same command carries on from here")
        return 130
