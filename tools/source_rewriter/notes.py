"""For what nvcc takes and no rule mends: the smallest edit that both compilers accept."""

from __future__ import annotations

import re
from collections.abc import Iterable

from .diagnostics import Message

NOTES = {
    r"default arguments cannot be added to an out-of-line definition": (
        "move the default argument to the declaration in the class"
    ),
    r"default argument references parameter|called object type '.*' is not a function": (
        "if a parameter hides the function that its default argument calls, rename the parameter"
    ),
    r"no function template matches function template specialization": (
        "give the specialisation the same __host__ and __device__ as its template"
    ),
    r"cannot jump from (switch statement|this goto)": (
        "put braces around the statements that declare and use the variable"
    ),
    r"variable-sized object may not be initialized": (
        "declare the array without an initialiser and then fill it, or use std::vector"
    ),
    r"explicit qualification required": "name the member through its class, as in `Base<T>::member`",
    r"\S+ function '.*' cannot overload \S+ ": (
        "give the declaration and the definition the same __host__ and __device__"
    ),
    r"reference to __host__ function '.*' in __host__ __device__ function": (
        "if no kernel calls the enclosing function, make it `inline`, or drop its __device__"
    ),
    r"redefinition of '(texture|__lane_id|__smid|__lanemask_\w+)'": "HIP has this name too, so rename yours",
    r"initialization is not supported for __shared__ variables": (
        "declare the variable alone, with a named type and no initialiser"
    ),
    r"__shared__ variable '.*' cannot be 'extern'": (
        "define the variable in this file and drop this declaration, or for dynamic shared memory drop the size"
    ),
    r".*\bincomplete (return |element )?type": "if this is in a template, define the type ahead of the template",
}
THROUGH_THIS = re.compile(r"<[^<>;]*\bthis\s*->")
NOTES_ON_THIS = {
    r"non-type template argument is not a constant|no matching (member )?function": (
        "in a template argument, name a static member through its class, as in `Base<N>::rank`, and not through `this`"
    ),
}
NOTES_ON_FLAGS = {
    r".* \[-Werror,": (
        "clang compiles this file's host code, and its warnings are not gcc's; `-Xcompiler -Wno-error` lets them pass"
    ),
}


def notes(errors: Iterable[Message], for_nvcc: bool) -> str:
    """One line for each kind of error, at the first place that has it."""
    places: dict[str, str] = {}
    for error in errors:
        fitting = {**NOTES, **(NOTES_ON_FLAGS if for_nvcc else {})}
        fitting.update(NOTES_ON_THIS if THROUGH_THIS.search(error.source_line) else {})
        for pattern, note in fitting.items():
            if re.match(pattern, error.text):
                places.setdefault(note, f"{error.line}:{error.column}")
    return "".join(f"{place}: note: CudaToHip: {note}\n" for note, place in places.items())
