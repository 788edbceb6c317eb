"""Compiles an `assemblyFormat` into the elements that `catalog.encoded` reads back."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from lark import Lark, LarkError, Token, Tree

from mlir_lsp.catalog.elements import ALL_OPERANDS, ALL_RESULTS
from mlir_lsp.catalog.encoded import Encoded

_GROUPS = {"operands": ALL_OPERANDS, "results": ALL_RESULTS}


class FormatError(Exception):
    """The format uses something that we do not know."""


@cache
def _parser() -> Lark:
    return Lark.open("format.lark", rel_to=__file__, parser="lalr")


def compile_format(source: str, kinds: Mapping[str, str]) -> list[Encoded]:
    """`kinds` says what each variable is: operand, result, attr, region, successor or param."""
    try:
        tree = _parser().parse(source)
    except LarkError as error:
        raise FormatError(str(error)) from error
    return _Compiler(kinds).sequence(tree.children[0])


class _Compiler:
    def __init__(self, kinds: Mapping[str, str]) -> None:
        self.kinds = kinds

    def sequence(self, tree: Any) -> list[Encoded]:
        return [element for child in tree.children if (element := self.element(child))]

    def element(self, tree: Tree[Token]) -> Encoded:
        parts: list[Any] = tree.children
        match tree.data:
            case "literal":
                token = parts[0][1:-1]
                return [] if token in ("", " ", "\\n") else ["literal", token]
            case "variable":
                name = parts[0][1:]
                if name not in self.kinds:
                    raise FormatError(f"unknown variable ${name}")
                return [self.kinds[name], name]
            case "string":
                return ["string", parts[0][1:-1].rpartition("::")[2]]
            case "word":
                return [str(parts[0])]
            case "anchor":
                return self.element(parts[0])
            case "optional":
                return self.optional(parts)
            case "oilist":
                return ["oilist", [self.sequence(clause) for clause in parts]]
            case "custom":
                return ["custom", str(parts[0]), self.sequence(parts[1])]
        return self.call(str(parts[0]), self.sequence(parts[1]))

    def optional(self, branches: list[Any]) -> Encoded:
        compiled = [self.sequence(branch) for branch in branches]
        for side, branch in enumerate(branches):
            for child in branch.children:
                if child.data == "anchor" and compiled[0]:
                    otherwise = compiled[1] if len(compiled) > 1 else []
                    return ["optional", compiled[0], otherwise, self.element(child), side == 1]
        raise FormatError("an optional group has no anchor")

    def call(self, name: str, arguments: list[Encoded]) -> Encoded:
        match name, arguments:
            case "type", [values]:
                return ["type", _group(values)]
            case "functional-type", [inputs, results]:
                return [name, _group(inputs), _group(results)]
            case "qualified", [inner]:
                return [*inner, "qualified"]
            case "ref", [inner]:
                return [name, inner]
            case "struct", _:
                return [name, arguments]
        raise FormatError(f"wrong arguments for {name}")


def _group(values: Encoded) -> str:
    if values[0] in ("operand", "result"):
        return str(values[1])
    if values[0] not in _GROUPS:
        raise FormatError(f"{values[0]} has no type")
    return _GROUPS[str(values[0])]
