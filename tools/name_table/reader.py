"""Reads a table: tab-separated, with a first line that names the columns which the file uses."""

from __future__ import annotations

import csv
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

TABLES = Path(__file__).resolve().parents[2] / "tables"
Row = TypeVar("Row")


class TableError(Exception):
    """A row that cannot be used, with its place."""


def require(condition: object, fault: str) -> None:
    if not condition:
        raise ValueError(fault)


def read(path: Path, make: Callable[..., Row]) -> Iterator[Row]:
    """`make` takes the cells by their columns' names, and refuses a row by raising ValueError."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
        for cells in rows:
            try:
                require(None not in cells, "there are more cells than columns")
                yield make(**cells)
            except (TypeError, ValueError) as error:
                raise TableError(f"{path}:{rows.line_num}: {error}") from error
