"""What an op's traits say: their names, its parents and terminator, and how its types follow."""

import re
from typing import Any

from mlir_lsp.catalog.constraints.compile import compile_expression
from mlir_lsp.catalog.ods.classes import Classes, short_name
from mlir_lsp.catalog.ods.tablegen import Record, Records, follow, follow_all, is_a, text

_TEMPLATE_ARGUMENTS = re.compile(r"<(.*)>", re.DOTALL)
_EACH_ELEMENT = ["repeat", ["count", ["self"]], ["element", ["self"]]]


def flatten(records: Records, op: Record) -> list[Record]:
    """The op's traits, with those that they hold, extend or depend on."""
    found: dict[str, Record] = {}

    def visit(references: Any) -> None:
        for trait in follow_all(records, references):
            if trait["!name"] not in found:
                found[trait["!name"]] = trait
                for field in ("traits", "baseInterfaces", "dependentTraits"):
                    visit(trait.get(field))

    visit(op.get("traits"))
    return list(found.values())


def name_of(trait: Record) -> str:
    """Empty for a predicate or a list."""
    cpp = text(trait, "trait").partition("<")[0].removesuffix("::Trait")
    return text(trait, "cppInterfaceName") or short_name(cpp)


def named_ops(traits: list[Record], name: str, ops: Classes[str], scope: str) -> list[str] | None:
    """The ops that a trait takes as arguments; None if we cannot find one of them."""
    for trait in traits:
        if name_of(trait) == name and (found := _TEMPLATE_ARGUMENTS.search(trait["trait"])):
            names = [ops.find(cpp, scope) or "" for cpp in found[1].split(",")]
            return names if all(names) else None
    return []


def is_pure(records: Records, op: Record, traits: list[Record]) -> bool:
    effects = [trait for trait in traits if name_of(trait) == "MemoryEffectOpInterface"]
    if not effects or any(trait.get("effects") != [] for trait in effects):
        return False
    values = (value for field in ("arguments", "results") for value, _ in op[field]["args"])
    return not any((follow(records, value) or {}).get("decorators") for value in values)


def inferences(
    records: Records, traits: list[Record], operands: dict[str, Record], results: dict[str, Record]
) -> list[list[Any]]:
    """Each way to tell one type from another, as a `catalog.model.Inference`."""
    values = operands | results
    made: list[list[Any]] = []

    def equate(names: list[str]) -> None:
        made.extend([a, b, None] for a in names if a in values for b in names if a != b)

    for trait in traits:
        if is_a(trait, "AllTypesMatch"):
            equate(trait["values"])
        elif name_of(trait) == "SameOperandsAndResultType":
            equate(list(values))
        elif name_of(trait) == "SameTypeOperands":
            equate(list(operands))
        elif is_a(trait, "ShapedTypeMatchesElementCountAndTypes"):
            made.append([trait["elements"], trait["shaped"], _EACH_ELEMENT])
        elif is_a(trait, "TypesMatchWith") and trait["rhs"] in values:
            cpp = text(trait, "transformer").strip()
            transform = None if cpp == "$_self" else compile_expression(cpp, records)
            if transform is not None or cpp == "$_self":
                made.append([trait["rhs"], trait["lhs"], transform])
    for name, constraint in values.items():
        cpp = text(constraint, "builderCall")
        if cpp and (transform := compile_expression(cpp, records)) is not None:
            made.append([name, "", transform])
    return made
