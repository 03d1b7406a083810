"""Turns a rule's `Out` into the body of a macro."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

# The least number of parameters that C++ asks a preprocessor to take is 256, and C 127.
LAST_ARGUMENT = 126
TOKEN = re.compile(
    r"""(?P<space>(?:\s|//[^\n]*|/\*.*?\*/)+)
      | (?P<raw>(?:u8|[uUL])?R"(?:(?P<delimiter>[^ ()\\\s]{0,16})\([^\r\n\0]*?\)(?P=delimiter)")?)
      | (?P<literal>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d(?:[\w.]|'\w)*)
      | (?P<argument>\$\d+)
      | (?P<form>\$\w*(?:\s*\(\s*\$\d+\s*\))?)
      | (?P<name>\w+)
      | (?P<punctuation>::|->|[=!<>]=|/\*|.)""",
    re.VERBOSE | re.DOTALL,
)
VALUES = {
    "$queue": "((cudaStream_t)0)",
    "$context": "cuda_to_hip_detail_rule_context()",
    "$device": "cuda_to_hip_detail_rule_device()",
}
OF_ARGUMENT = {
    "$deref": ("value", "(*({}))"),
    "$addr_of": ("value", "(&({}))"),
    "$type_name_of": ("type", "CUDA_TO_HIP_DETAIL_RULE_TYPE({})"),
    "$deref_type": ("type", "CUDA_TO_HIP_DETAIL_RULE_TYPE(*({}))"),
}
CLOSING = {"(": ")", "[": "]", "{": "}"}
OPERATOR_WORDS = (
    "and",
    "and_eq",
    "bitand",
    "bitor",
    "compl",
    "delete",
    "new",
    "not",
    "not_eq",
    "or",
    "or_eq",
    "sizeof",
    "xor",
    "xor_eq",
)
# In a literal, these would end the macro's line, or draw a warning. A line that is continued is joined.
LINE_BREAKS = re.compile(r"\\(?:\r\n|.)|[\r\0]", re.DOTALL)
ESCAPED = {"\r": "\\r", "\0": "\\000", "\\\n": "", "\\\r": "", "\\\r\n": ""}
STATEMENT_WORDS = ("do", "for", "if", "return", "switch", "throw", "try", "while")


class BadOutError(Exception):
    pass


@dataclass(frozen=True)
class Replacement:
    body: str
    # How many of the call's arguments the body can name. None for a Macro rule.
    arguments: int | None


@dataclass(frozen=True)
class Token:
    kind: str
    text: str
    spaced: bool


def parameter(number: int) -> str:
    return f"cuda_to_hip_argument_{number}"


def _tokens(out: str) -> list[Token]:
    tokens: list[Token] = []
    spaced = False
    for match in TOKEN.finditer(out):
        kind = str(match.lastgroup)
        if kind == "punctuation" and match[0] in ('"', "'", "/*"):
            raise BadOutError(f"Out has a {match[0]} that is not closed")
        if kind == "punctuation" and match[0] in ("#", "\\", "\0"):
            raise BadOutError(f"Out cannot hold {match[0]!r} outside a string")
        if kind == "raw" and match["delimiter"] is None:
            raise BadOutError("Out has a raw string that does not end on its line")
        if kind == "punctuation" and out.startswith("??/", match.start()):
            raise BadOutError("Out cannot hold ??/, which C reads as a backslash")
        if kind == "literal":
            tokens.append(Token(kind, LINE_BREAKS.sub(lambda part: ESCAPED.get(part[0], part[0]), match[0]), spaced))
        elif kind != "space":
            is_operator = match[0] in OPERATOR_WORDS
            tokens.append(Token("operator" if is_operator else "literal" if kind == "raw" else kind, match[0], spaced))
        spaced = kind == "space"
    return tokens


def _joined(tokens: Sequence[Token]) -> str:
    return "".join(" " * token.spaced + token.text for token in tokens).strip()


def _argument_number(text: str) -> int:
    if len(text) > 4 or not 1 <= int(text[1:]) <= LAST_ARGUMENT:
        raise BadOutError(f"`{text}` in Out is no argument: they count from $1 to ${LAST_ARGUMENT}")
    return int(text[1:])


def _form(token: Token) -> Token:
    name, _, rest = (part.strip(" \n)") for part in token.text.partition("("))
    if name in VALUES and not rest:
        return Token("value", VALUES[name], token.spaced)
    if name in OF_ARGUMENT and rest:
        kind, pattern = OF_ARGUMENT[name]
        return Token(kind, pattern.format(parameter(_argument_number(rest))), token.spaced)
    if name in OF_ARGUMENT:
        raise BadOutError(f"`{name}` in Out takes one argument by its number, as in {name}($1)")
    known = ", ".join(["$1", *(f"{form}($1)" for form in OF_ARGUMENT), *VALUES])
    raise BadOutError(f"`{token.text}` in Out is not a known $ form: {known}")


def _template_ends(tokens: Sequence[Token]) -> dict[int, int]:
    """The place of each > that closes template arguments, with that of its <.

    Names are not known here, so `a < b, c > d` is told from `a<b, c> d` by its spaces, or by a literal after it.
    """
    ends: dict[int, int] = {}
    open_within: list[list[int]] = [[]]
    for place, (before, token, after) in enumerate(zip([None, *tokens], tokens, [*tokens[1:], None])):
        if token.text in CLOSING:
            open_within.append([])
        elif token.text in CLOSING.values():
            del open_within[max(1, len(open_within) - 1) :]
        elif token.text == "<" and before and before.kind == "name" and not (after and after.text == "<"):
            open_within[-1].append(place)
        elif token.text == ">" and open_within[-1]:
            start = open_within[-1].pop()
            compares = after and (after.kind == "literal" or (tokens[start].spaced and token.spaced and after.spaced))
            if not compares:
                ends[place] = start
    return ends


def _argument(before: Token | None, token: Token, after: Token | None, ends_template: bool) -> Token:
    """An argument is evaluated as a whole, so it gets parentheses wherever they could matter and are allowed."""
    text = parameter(_argument_number(token.text))
    left, right = (neighbour.text if neighbour else "" for neighbour in (before, after))
    joins_left = before is not None and before.kind == "name" and not token.spaced
    joins_right = after is not None and after.kind == "name" and not after.spaced
    stands_alone = left in ("(", ",", "{") and right in (")", ",", "}") or left in ("<", ",") and ends_template
    if joins_left or joins_right:
        text = "##" * joins_left + text + "##" * joins_right
    elif not (stands_alone or left in (".", "->", "::") or right == "::"):
        text = f"({text})"
    return Token("value", text, token.spaced)


def _outline(tokens: Sequence[Token]) -> str:
    """What is outside all brackets.

    N stands for a name, T for a type, A for template arguments, V for a value and S for a statement's keyword.
    """
    outline = ""
    awaited: list[str] = []
    template_end = {start: end for end, start in _template_ends(tokens).items()}
    hidden_until = -1
    for place, token in enumerate(tokens):
        if not awaited and place in template_end and place > hidden_until:
            outline += "A"
            hidden_until = template_end[place]
        elif not awaited and place > hidden_until:
            letters = {"name": "S" if token.text in STATEMENT_WORDS else "N", "type": "T", "operator": "!"}
            outline += token.text if token.kind == "punctuation" else letters.get(token.kind, "V")
        if token.text in CLOSING:
            awaited.append(CLOSING[token.text])
        elif token.text in CLOSING.values() and (not awaited or awaited.pop() != token.text):
            raise BadOutError(f"Out has a `{token.text}` that closes nothing")
    if awaited:
        raise BadOutError(f"Out lacks a `{awaited[-1]}`")
    return outline


def _needs_parentheses(outline: str) -> bool:
    """Whether it is an expression that an operator beside the call would take apart."""
    is_statement = re.search(r"^[S{]|;", outline)
    is_declaration = re.match(r"[NTA:(\[]*[NT][NTV]|T[*&]|[N:]+A[*&]*N|[NA:]+[*&]+[NV]=(?!=)", outline)
    return not is_statement and not is_declaration and bool(re.search(r"[-+*/%&|^<>=?,!~A]|^\(.", outline))


def of_macro(out: str) -> Replacement:
    tokens = _tokens(out)
    for token in tokens:
        if token.kind in ("argument", "form"):
            raise BadOutError(f"`{token.text}` in Out needs `Kind: API`; a Macro rule has no arguments")
    return Replacement(_joined(tokens), None)


def of_call(out: str) -> Replacement:
    written = _tokens(out)
    tokens = []
    template_ends = _template_ends(written)
    for place, (before, token, after) in enumerate(zip([None, *written], written, [*written[1:], None])):
        if token.kind == "argument":
            tokens.append(_argument(before, token, after, place + 1 in template_ends))
        else:
            tokens.append(_form(token) if token.kind == "form" else token)
    used = [number for token in written if token.kind != "literal" for number in re.findall(r"\$\d+", token.text)]
    body = _joined(tokens)
    if _needs_parentheses(_outline(tokens)):
        body = f"({body})"
    return Replacement(body, max(map(_argument_number, used), default=0))
