"""Reads rule files. Values are taken as they are written, so `0x10` and `true` stay C++."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from . import expansion

SIZE_LIMIT = 1 << 20
SIZE_LIMIT_TEXT = "1 MiB"
# Aliases repeat text, so a small file can stand for a great deal.
EXPANDED_LIMIT = 4 << 20
EXPANDED_LIMIT_TEXT = "4 MiB"
KEYS = ("Rule", "Kind", "Priority", "In", "Out", "Includes")
KINDS = ("Macro", "API")
PRIORITIES = ("Fallback", "Default", "Takeover")
# What web pages and word processors put in place of plain characters. Inside straight quotes they are meant.
TYPOGRAPHY = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u00a0\u2013\u2212", '"""\'\' --')
QUOTED_OR_NOT = re.compile(r'"(?:\\.|[^"\\\n])*(?P<closed>")?|[^"]+')


@dataclass(frozen=True)
class Place:
    file: Path
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class RuleError(Exception):
    def __init__(self, place: Place | Path, cause: str) -> None:
        super().__init__(f"{place}: error: {cause}")


class TooLargeError(RuleError):
    """Nothing more of the file is read."""


@dataclass(frozen=True)
class Rule:
    place: Place
    name: str
    priority: str
    source: str
    replacement: expansion.Replacement
    # With their quotes or angle brackets.
    includes: tuple[str, ...]


def _text_of(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(SIZE_LIMIT + 1)
    except OSError as error:
        raise RuleError(file, f"cannot be read: {error.strerror}") from None
    if len(data) > SIZE_LIMIT:
        place = Place(file, data.count(b"\n", 0, SIZE_LIMIT) + 1)
        raise RuleError(place, f"the file goes over the size limit of {SIZE_LIMIT_TEXT} here; split it")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise RuleError(Place(file, data.count(b"\n", 0, error.start) + 1), "this is not UTF-8; save it so") from None
    return QUOTED_OR_NOT.sub(lambda part: part[0] if part["closed"] else part[0].translate(TYPOGRAPHY), text)


class _Reader:
    def __init__(self, file: Path) -> None:
        self.file = file
        self.text = _text_of(file)
        self.expanded = 0
        self.known_fields: dict[yaml.Node, dict[str, yaml.Node]] = {}

    def place(self, node: yaml.Node) -> Place:
        return Place(self.file, node.start_mark.line + 1)

    def entries(self) -> list[yaml.Node]:
        if not self.text.strip():
            raise RuleError(Place(self.file, 1), "the file is empty; write [] for no rules")
        documents = []
        try:
            loader = yaml.SafeLoader(self.text)
            while loader.check_node():
                documents.append(loader.get_node())
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            cause = ", ".join(part for part in (error.context, error.problem) if part)
            raise RuleError(Place(self.file, mark.line + 1 if mark else 1), f"this is not YAML: {cause}") from None
        except yaml.reader.ReaderError as error:
            place = Place(self.file, self.text.count("\n", 0, error.position) + 1)
            raise RuleError(place, f"this is not YAML: it holds the character U+{error.character:04X}") from None
        except (ValueError, OverflowError):
            raise RuleError(Place(self.file, loader.line + 1), "this number is too large for an escape") from None
        except RecursionError:
            raise RuleError(Place(self.file, 1), "the lists are nested too deeply") from None
        entries: list[yaml.Node] = []
        for document in documents:
            if isinstance(document, yaml.SequenceNode):
                entries += document.value
            elif document and document.value:
                raise RuleError(self.place(document), "expected a list of rules, each starting with `- Rule:`")
        return entries

    def string(self, key: str, node: yaml.Node) -> str:
        # YAML takes a leading ! or & for itself, and the rest would pass for the whole value.
        first = self.text[node.start_mark.index : min(node.start_mark.index + 1, node.end_mark.index)]
        if not isinstance(node, yaml.ScalarNode) or first == "!" or (first == "&" and key == "Out"):
            raise RuleError(self.place(node), f"{key} must be a string; put it in quotes")
        self.expanded += len(node.value) + 1
        if self.expanded > EXPANDED_LIMIT:
            cause = f"through its aliases the file goes over the limit of {EXPANDED_LIMIT_TEXT} of text; split it"
            raise TooLargeError(self.place(node), cause)
        if half := re.search("[\ud800-\udfff]", node.value):
            raise RuleError(self.place(node), f"{key} has the escape \\u{ord(half[0]):x}, which is no character")
        return str(node.value).strip()

    def choice(self, key: str, node: yaml.Node, allowed: Sequence[str]) -> str:
        value = self.string(key, node)
        if value not in allowed:
            raise RuleError(self.place(node), f"{key} `{value}` is not supported; use {' or '.join(allowed)}")
        return value

    def fields(self, entry: yaml.Node) -> dict[str, yaml.Node]:
        if not isinstance(entry, yaml.MappingNode):
            raise RuleError(self.place(entry), f"expected a rule with the keys {', '.join(KEYS)}")
        if entry in self.known_fields:
            return self.known_fields[entry]
        fields: dict[str, yaml.Node] = {}
        merged: dict[str, yaml.Node] = {}
        for key_node, value in entry.value:
            key = self.string("a key", key_node)
            if key == "<<" and value.start_mark.index != entry.start_mark.index:
                merged = self.fields(value)
            elif key in fields:
                raise RuleError(self.place(key_node), f"the key {key} is repeated; a new rule starts with `- `")
            elif key not in KEYS:
                if "Kind" in fields:
                    self.choice("Kind", fields["Kind"], KINDS)
                raise RuleError(self.place(key_node), f"unknown key `{key}`; the keys are {', '.join(KEYS)}")
            else:
                fields[key] = value
        return self.known_fields.setdefault(entry, {**merged, **fields})

    def includes(self, node: yaml.Node) -> tuple[str, ...]:
        if node.tag.endswith(":null"):
            return ()
        headers = []
        for item in node.value if isinstance(node, yaml.SequenceNode) else [node]:
            name = self.string("each of Includes", item)
            if re.fullmatch(r'<[^<>"\r\n\0]+>|"[^<>"\r\n\0]+"', name):
                headers.append(name)
            elif re.fullmatch(r'[^<>"\r\n\0]+', name):
                headers.append(f'"{name}"')
            elif name:
                raise RuleError(self.place(item), f'`{name}` is not a header; write a.h, "a.h" or <a>')
        return tuple(headers)

    def rule(self, entry: yaml.Node) -> Rule:
        fields = self.fields(entry)
        missing = [key for key in KEYS if key not in fields]
        if missing:
            raise RuleError(self.place(entry), f"this rule is missing the key {' and the key '.join(missing)}")
        name = self.string("Rule", fields["Rule"])
        if not name:
            raise RuleError(self.place(fields["Rule"]), "Rule is empty; give the rule a name")
        kind = self.choice("Kind", fields["Kind"], KINDS)
        priority = self.choice("Priority", fields["Priority"], PRIORITIES[::-1])
        source = self.string("In", fields["In"])
        if not re.fullmatch(r"[A-Za-z_]\w*", source, re.ASCII) or source == "defined":
            raise RuleError(self.place(fields["In"]), f"In must be one identifier, without a scope, not `{source}`")
        out = self.string("Out", fields["Out"])
        if not out and fields["Out"].tag.endswith(":null"):
            raise RuleError(self.place(fields["Out"]), 'Out has no value; write "" to replace the name by nothing')
        try:
            replacement = expansion.of_call(out) if kind == "API" else expansion.of_macro(out)
        except expansion.BadOutError as error:
            raise RuleError(self.place(fields["Out"]), str(error)) from None
        return Rule(self.place(entry), name, priority, source, replacement, self.includes(fields["Includes"]))


def read(file: Path, errors: list[RuleError]) -> list[Rule]:
    """The rules that are sound. The first fault of each other one is added to `errors`."""
    try:
        reader = _Reader(file)
        entries = reader.entries()
    except RuleError as error:
        errors.append(error)
        return []
    rules = []
    for entry in entries:
        try:
            rules.append(reader.rule(entry))
        except TooLargeError as error:
            errors.append(error)
            break
        except RuleError as error:
            errors.append(error)
        except RecursionError:
            errors.append(RuleError(reader.place(entry), "this rule is merged into itself"))
    return rules
