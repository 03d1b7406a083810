"""Edits that answer one of clang's errors, and so never touch a program that compiles."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Callable

from . import qualifiers, shared_memory, templates
from .diagnostics import Error, Message
from .source import Source
from .text import Edit, edited

REPAIRS: dict[str, Callable[[Source, Error], list[Edit]]] = {
    r"explicit qualification required to use member": templates.add_this,
    r"missing 'typename'|(use|missing) 'template' keyword": templates.add_keyword,
    r"(member access into|subscript of pointer to|arithmetic on a pointer to an) incomplete type": templates.defer,
    r"out-of-line definition of .* does not match|[\w ]+ function '.*' cannot overload ": qualifiers.merge,
    r"no function template matches function template specialization": qualifiers.merge,
    r"__constant__.* are not allowed on non-static local variables": shared_memory.drop_device,
    r"__shared__ variable '.*' cannot be 'extern'": shared_memory.define_sized_extern,
    r"initialization is not supported for __shared__ variables": shared_memory.skip_constructors,
}


def repairable(errors: Iterable[Message]) -> set[str]:
    """The lines of the errors that a repair may answer."""
    return {error.line for error in errors if any(re.match(pattern, error.text) for pattern in REPAIRS)}


def repaired(text: str, errors: Iterable[Error]) -> str:
    source = Source(text)
    repairs = (
        (repair, error) for error in errors for pattern, repair in REPAIRS.items() if re.match(pattern, error.text)
    )
    return edited(text, (edit for repair, error in repairs for edit in repair(source, error)))
