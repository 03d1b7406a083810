"""Runs one command of clang's, and preprocesses, rewrites and compiles each of its passes over a HIP source."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from . import device_warnings, diagnostics, jobs, notes, repairs, static_variables, unused_templates
from .diagnostics import errors_shown
from .steps import STEPS

# One repair can uncover the error for another.
MOST_ROUNDS = 8


class Outcome(NamedTuple):
    status: int
    messages: str


class FailedError(Exception):
    """A command failed, and has said why."""

    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status if status > 0 else 128 - status


def _attempt(command: Sequence[str]) -> Outcome:
    result = subprocess.run(command, stderr=subprocess.PIPE, check=False)
    return Outcome(result.returncode, os.fsdecode(result.stderr))


def _report(outcome: Outcome) -> None:
    sys.stderr.flush()
    sys.stderr.buffer.write(os.fsencode(outcome.messages))
    sys.stderr.flush()
    if outcome.status != 0:
        raise FailedError(outcome.status)


def run(command: Sequence[str]) -> None:
    if status := subprocess.run(command, check=False).returncode:
        raise FailedError(status)


class Pass:
    """One job that reads the source: the host's, or one target's."""

    def __init__(self, job: Sequence[str], folder: Path) -> None:
        self.job = jobs.with_options(job, *(["-fcolor-diagnostics"] if sys.stderr.isatty() else []))
        self.file = folder / "preprocessed.hipi"
        self._preprocess()

    def _preprocess(self) -> None:
        outcome = _attempt(jobs.doing(self.job, "-E", "-o", str(self.file)))
        if outcome.status != 0:
            _report(outcome)
        self.first_messages = outcome.messages
        self.original = self.text = self.file.read_bytes().decode(errors="surrogateescape")

    def rewrite(self, steps_done: int = 0) -> None:
        for number, step in enumerate(STEPS, 1):
            text = step.rewrite(self.text)
            if step.header and number > steps_done and text != self.text:
                self.job = jobs.with_options(self.job, "-include", step.header)
                self._preprocess()
                return self.rewrite(number)
            self.text = text
        if "-fgpu-rdc" in self.job and jobs.is_for_device(self.job):
            self.text = static_variables.used_by_host(self.text)
        return None

    def _job_for(self, text: str) -> list[str]:
        self.file.write_bytes(text.encode(errors="surrogateescape"))
        return jobs.reading(self.job, self.file)

    def _compile(self, text: str) -> Outcome:
        """A file that needs no change is compiled as it is, which keeps its macros in the diagnostics."""
        if text == self.original:
            return _attempt(self.job)
        outcome = _attempt(self._job_for(text))
        return Outcome(outcome.status, self.first_messages + outcome.messages)

    def _errors(self) -> list[diagnostics.Error]:
        check = jobs.doing(self._job_for(self.text), "-fsyntax-only", *diagnostics.OPTIONS)
        return diagnostics.errors_in(self.text, _attempt(check).messages)

    def _repair(self) -> bool:
        errors = self._errors()
        before, self.text = self.text, repairs.repaired(self.text, errors)
        return self.text != before

    def compile(self, hides_device_code: bool) -> Outcome:
        first = outcome = self._compile(self.text)
        for _ in range(MOST_ROUNDS):
            if not repairs.repairable(errors_shown(outcome.messages)) or not self._repair():
                break
            outcome = self._compile(self.text)
        if outcome.status != 0 and jobs.is_for_device(self.job) and unused_templates.UNDECLARED in outcome.messages:
            text = unused_templates.emptied(self.text, self._errors())
            if text != self.text and (without := self._compile(text)).status == 0:
                self.text, outcome = text, without
        # A repair that did not help would only show the user errors in text that is not theirs.
        if repairs.repairable(errors_shown(first.messages)) & {error.line for error in errors_shown(outcome.messages)}:
            return first
        if hides_device_code and "[-W" in outcome.messages and not jobs.is_for_device(self.job):
            outcome = self._compile(device_warnings.hidden(self.text))
        return outcome


def preprocess(command: Sequence[str]) -> list[str]:
    """The text of each pass of a command that would compile a source. The host's is the last."""
    with tempfile.TemporaryDirectory(prefix="cuda-to-hip-") as folder:
        listed = jobs.list_jobs(command, Path(folder))
        if not listed:
            run(command)
        return [Pass(job, Path(folder)).original for job in listed if jobs.compiles_source(job)]


def compile_(command: Sequence[str], for_nvcc: bool = False) -> list[str]:
    """Returns what `preprocess` would. `for_nvcc` keeps the host's warnings from device code."""
    texts = []
    with tempfile.TemporaryDirectory(prefix="cuda-to-hip-") as folder:
        listed = jobs.list_jobs(command, Path(folder))
        if not any(map(jobs.compiles_source, listed)):
            listed = [list(command)]
        for job in listed:
            if not jobs.compiles_source(job):
                run(job)
                continue
            one_pass = Pass(job, Path(folder))
            one_pass.rewrite()
            status, messages = one_pass.compile(hides_device_code=for_nvcc)
            _report(Outcome(status, messages + notes.notes(errors_shown(messages), for_nvcc)))
            texts.append(one_pass.original)
    return texts
