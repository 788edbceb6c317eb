"""FileCheck patterns for printed IR. It is read by its indentation, so any dialect will do."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from mlir_lsp.text.lexical import COMMENT, DOTTED, NAME, STRING, SYMBOL

ANYTHING = "\0"
"""Stands in printed IR for text that differs from run to run."""
_ONE_NAME = "[^ ,:)]+"

_metadata = re.compile(r"(?ms)^\{-#$.*?^#-\}$").sub
_comments = re.compile(rf"({STRING})|\s*{COMMENT}").sub
_module = re.compile(r"(?:\w+\.)?module\b.*\{$").match
_label = re.compile(rf'(?:{DOTTED}|module)(?: [\w"]+)* ({SYMBOL})(?:\(|$| (?=[^%]))').match
_alias = re.compile(rf"([#!](?:{NAME})) = ").match
_results = re.compile(rf'(?:%(?:{NAME})(?::\d+)?(?:, )?)+ = "?(?:\w+\.)*(\w+)').match
_names = re.compile(rf"{STRING}|([%#!](?:{NAME}))").finditer
_special = re.compile(r"[\[{]{2,}|(?<=[A-Z]{3}):|(?<=//) (?=---)|(?<=expected)-").sub


class Check(NamedTuple):
    suffix: str
    pattern: str


class Block(NamedTuple):
    """A function or another op with a name, or else some lines between those."""

    symbol: str | None
    lines: list[str]


def blocks_of(printed: str) -> list[Block]:
    """The braces of modules are left out."""
    blocks: list[Block] = []
    modules, goes_on = [-2], False
    for raw in _metadata("", printed).splitlines():
        line = _comments(lambda match: match[1] or "", raw).rstrip()
        code = line.lstrip()
        indent = len(line) - len(code)
        if not code or (code[0] == "}" and indent == modules[-1]):
            modules, goes_on = modules[:-1] if code else modules, False
        elif indent > modules[-1] + 2 or code[0] in "}])^":
            if not goes_on:
                blocks.append(Block(blocks[-1].symbol if blocks else None, []))
            blocks[-1].lines.append(line)
            goes_on = True
        else:
            label, is_module = _label(code), _module(code)
            if label or not goes_on or blocks[-1].symbol or is_module:
                blocks.append(Block(label[1] if label else None, []))
            blocks[-1].lines.extend([line] if code != "module {" else [])
            modules, goes_on = modules + [indent] * bool(is_module), not is_module
    return [block for block in blocks if block.lines]


def alias_variables(blocks: list[Block], reserved: Collection[str]) -> dict[str, str]:
    """They start with `$`, so that they outlive a label."""
    found = (_alias(line) for block in blocks for line in block.lines)
    variables: dict[str, str] = {}
    for alias in filter(None, found):
        if not alias[1].startswith("#loc"):  # Those are defined after their uses.
            taken = {*reserved, *(variable[1:] for variable in variables.values())}
            variables[alias[1]] = f"${_fresh(_spelt(alias[1][1:]), taken)}"
    return variables


def checks_of(
    block: Block, aliases: dict[str, str | None], reserved: Collection[str]
) -> Iterator[Check]:
    """An alias whose variable is None matches any name."""
    values = _Values(reserved)
    margin = len(block.lines[0]) - len(block.lines[0].lstrip())
    for number, line in enumerate(block.lines):
        code = line.lstrip()
        indent = len(line) - len(code)
        values.enter(code, indent)
        lead = " " * max(indent - margin, 0)
        if not number and (label := _label(code)):
            yield Check("-LABEL", _literal(label[0].rstrip()))
            if rest := code[label.end() :]:
                yield Check("-SAME", "  " * 2 + _pattern(rest, values, aliases))
        else:
            yield Check("-NEXT" if number else "", lead + _pattern(code, values, aliases))


class _Values:
    """The variables of a block. A value is defined where it is first seen in its region."""

    def __init__(self, reserved: Collection[str]) -> None:
        self._live: dict[str, tuple[str, int]] = {}
        self._taken = set(reserved)

    def enter(self, code: str, indent: int) -> None:
        deepest = indent + (code[0] in "}^")
        self._live = {name: each for name, each in self._live.items() if each[1] <= deepest}
        self._indent, self._on_line = indent, set[str]()

    def pattern(self, name: str, op: str | None, is_alone: bool) -> str:
        """`op` is the name of the op, if the value is its result."""
        if name in self._on_line:
            return f"{{{{{_ONE_NAME}}}}}"  # FileCheck refers back to only nine on a line.
        if name in self._live:
            return f"[[{self._live[name][0]}]]"
        variable = _fresh(_spelt((op or "value") if name.isdigit() else name), self._taken)
        self._taken.add(variable)
        self._on_line.add(name)
        self._live[name] = variable, self._indent + (op is None)
        return f"[[{variable}:{'.*' if is_alone else _ONE_NAME}]]"


def _pattern(code: str, values: _Values, aliases: dict[str, str | None]) -> str:
    pieces, done, results = list[str](), 0, _results(code)
    for match in _names(code):
        name = match[1]
        if name and name[0] == "%":
            op = results[1] if results and match.end() < results.end() else None
            block = values.pattern(name[1:], op, bool(results and op and "," not in results[0]))
        elif name in aliases:
            defines = ":.*" * bool(not match.start() and _alias(code))
            block = f"[[{aliases[name]}{defines}]]" if aliases[name] else "{{.*}}"
        else:
            continue
        pieces += _literal(code[done : match.start() + 1]), block
        done = match.end()
    return "".join([*pieces, _literal(code[done:])])


def _literal(text: str) -> str:
    """Escaped for FileCheck, and so that neither lit nor MLIR finds a keyword in it."""
    escaped = _special(lambda match: "{{" + re.sub(r"([\[{])", r"\\\1", match[0]) + "}}", text)
    return escaped.replace(ANYTHING, "{{.*}}")


def _spelt(name: str) -> str:
    word = re.sub(r"\W", "_", name, flags=re.ASCII).upper()
    return f"V{word}" if word[0].isdigit() else word


def _fresh(wanted: str, taken: set[str]) -> str:
    names = (f"{wanted}_{n}" if n else wanted for n in range(len(taken) + 1))
    return next(name for name in names if name not in taken)
