"""The status that a function has earned: it is exact only if a test runs it on NVIDIA and in the simulator."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from name_table.names import Name
from name_table.reader import TableError, read, require

from .code_run import Source
from .programs_run import sources_run_on_both

# Each supported function of these is run, or has a reason why it cannot be.
ACCOUNTED_APIS = ("runtime", "driver")


@dataclass(frozen=True)
class Excuse:
    reason: str
    names: str

    def __post_init__(self) -> None:
        require(self.reason and self.names, "it needs a reason and some names")


def _key(row: Name) -> tuple[str, bool]:
    """cublas.h has functions of its own under names that are macros in cublas_v2.h."""
    return row.name, row.form == "legacy"


class Earned:
    """`rows` are the given ones, but `linked` where they claim `exact` for a function that no test runs."""

    def __init__(self, tests: Path, claimed: Sequence[Name]) -> None:
        functions = {_key(row) for row in claimed if row.kind == "functions" and row.supported}
        aliases = {row.name: row.hip for row in claimed if row.kind == "macros" and (row.hip, False) in functions}
        self._run: set[tuple[str, bool]] = set()
        for path in sources_run_on_both(tests):
            source = Source(path, tests)
            for word in source.words:
                legacy = "cublas.h" in source.includes and (word, True) in functions
                self._run.add((word, True) if legacy else (aliases.get(word, word), False))
        self._run &= functions

        def is_idle(row: Name) -> bool:
            if row.kind == "macros":
                return row.name in aliases and (row.hip, False) not in self._run
            return row.kind == "functions" and not self.is_run(row)

        self.rows = [
            replace(row, status="linked") if row.status == "exact" and is_idle(row) else row for row in claimed
        ]

    def is_run(self, row: Name) -> bool:
        return _key(row) in self._run

    def reasons(self, table: Path) -> dict[str, str]:
        """Why no test runs a function. The table must name those functions once each, and no others."""
        rows = [row for row in self.rows if row.api in ACCOUNTED_APIS and row.kind == "functions" and row.supported]
        idle = {row.name for row in rows if not self.is_run(row)}
        reasons: dict[str, str] = {}
        faults = []
        for excuse in read(table, Excuse):
            for name in excuse.names.split():
                if name in reasons:
                    faults.append(f"{name} is repeated")
                elif name not in idle:
                    faults.append(f"{name} needs no reason: a test runs it, or it is no supported function")
                reasons[name] = excuse.reason
        faults += [f"{name} needs a test that runs it, or a reason here" for name in sorted(idle - set(reasons))]
        if faults:
            raise TableError("\n".join(f"{table}: {fault}" for fault in faults))
        return reasons
