"""The command line of `tools/generate-names`."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path

from name_table.names import HOST_APIS, Name, load
from name_table.reader import TABLES, TableError

from . import (
    builtin_coverage,
    call_sites,
    calls,
    configuration,
    coverage,
    embedded,
    flags,
    headers,
    hooks,
    libraries,
    library_calls,
    library_coverage,
    library_headers,
    logic_formulas,
    ptx_coverage,
    template_coverage,
    template_shims,
    tested,
    xorwow,
)
from .earned import Earned

PROJECT = TABLES.parent


class Names:
    """The table, in the parts that the writers take."""

    def __init__(self, rows: Sequence[Name]) -> None:
        self.host = [row for row in rows if row.api in HOST_APIS]
        self.libraries = [row for row in rows if row.api in libraries.APIS]
        self.builtins = [row for row in rows if row.api == "device"]
        self.ptx = [row for row in rows if row.api == "PTX"]
        self.templates = [row for row in rows if row.api not in (*HOST_APIS, *libraries.APIS, "device", "PTX")]


def _coverage(names: Names) -> dict[str, str]:
    earned = Earned(PROJECT / "tests", [*names.host, *names.libraries])
    shown = Names(earned.rows)
    reasons = earned.reasons(TABLES / "not_run.tsv")
    return {
        **coverage.files(shown.host, reasons, library_coverage.summary(shown.libraries)),
        **library_coverage.files(shown.libraries),
    }


def _project_files(names: Names) -> dict[str, str]:
    files = {
        **headers.files(names.host),
        **call_sites.files(names.host),
        **_coverage(names),
        **builtin_coverage.files(names.builtins),
        **library_headers.files(names.libraries),
        **template_shims.files(names.templates),
        **template_coverage.files(names.templates),
        **hooks.files(),
        **configuration.files(PROJECT),
        **flags.files(PROJECT),
        **xorwow.files(),
        **logic_formulas.files(),
        **ptx_coverage.files(names.ptx),
    }
    return {**files, **embedded.files(lambda name: files.get(name) or (PROJECT / name).read_text())}


def _tests(names: Names) -> dict[str, str]:
    if faults := tested.untested_builtins(PROJECT / "tests", names.builtins):
        raise TableError("\n".join(faults))
    return {
        **calls.tests(names.host),
        **library_calls.tests(names.libraries),
        **template_coverage.tests(names.templates),
    }


def main(words: Sequence[str]) -> str | None:
    """Returns what went wrong."""
    parser = argparse.ArgumentParser(description="Writes the files that are made from tables/.")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    parser.add_argument("--tests", type=Path, metavar="FOLDER", help="write the generated tests there, and no more")
    options = parser.parse_args(words)
    try:
        names = Names(load())
        made = _tests(names) if options.tests else _project_files(names)
    except TableError as error:
        return str(error)
    files = {(options.tests or PROJECT) / name: text for name, text in made.items()}
    stale = [path for path, text in files.items() if not path.exists() or path.read_text() != text]
    if options.check and stale:
        return f"stale, so run tools/generate-names: {', '.join(map(str, stale))}"
    for path in stale:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(files[path])
    print(f"{len(files) - len(stale)} files were up to date, and {len(stale)} were written")
    return None
