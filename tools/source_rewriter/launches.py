"""Launches as only nvcc reads them: `k << <1, 1 >> > ()`, and `k<<<3, {4, 5}>>>()`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from .text import Edit, code_of, edited

OPENING = re.compile(r"<<[\s#]*<")
SPACED = re.compile(r"<<\s+[<#]")
CLOSED_PLAINLY = re.compile(r"<<<[^{;<>]*>>>")
TOKEN = re.compile(r">>[\s#]*>(?=[\s#]*\()|[()\[\]{},;]")
BRACE = re.compile(r"[\s#]*\{")
OPERATOR = re.compile(r"\boperator\s*$")


def _may_need_edits(text: str) -> bool:
    """Spares most files the cost of telling code from literals."""
    starts = (found.start() for found in re.finditer("<<<", text) if not CLOSED_PLAINLY.match(text, found.start()))
    spaced = (found.start() for found in SPACED.finditer(text))
    return any(not _names_operator(text, start) for places in (starts, spaced) for start in places)


def _names_operator(code: str, start: int) -> bool:
    return bool(OPERATOR.search(code, max(start - 80, 0), start))


def _launch_edits(code: str, opening: re.Match[str], limit: int) -> Iterator[Edit]:
    yield Edit(opening.start(), opening.end(), "<<<")
    depth, dimensions = 0, [opening.end()]
    for token in TOKEN.finditer(code, opening.end(), limit):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if depth < 0 or (depth == 0 and token[0] == ";"):
            break
        if depth == 0 and token[0] == ",":
            dimensions.append(token.end())
        elif depth == 0 and token[0][0] == ">":
            # Where these close templates instead, they mean the same without their spaces.
            yield Edit(token.start(), token.end(), ">>>")
            braces = [found.end() - 1 for start in dimensions if (found := BRACE.match(code, start))]
            yield from (Edit(brace, brace, " ::dim3") for brace in braces[:2])
            dimensions.clear()


def rewrite(text: str) -> str:
    if not _may_need_edits(text):
        return text
    code = code_of(text)
    openings = [found for found in OPENING.finditer(code) if not _names_operator(code, found.start())]
    limits = [*(found.start() for found in openings[1:]), len(code)]
    return edited(text, (edit for found, limit in zip(openings, limits) for edit in _launch_edits(code, found, limit)))
