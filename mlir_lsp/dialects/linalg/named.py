"""What each named op stands for, from `named_ops.json`, which a tool derives.

"ops" are the reference's, and each older version holds those that differ, or null for one it lacks.
In a map, a result is a loop's number, or a sum of terms `[loop]` and `[loop, attribute, index]`:
the second is multiplied by that element of the op's strides or dilations. A body's value is an
argument's number or `[op, type, operands...]`, where a type of null is the output's element type
and the ops "signed" and "unsigned" stand for whatever converts to it.
"""

import json
import os
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from typing import Any, NamedTuple

from mlir_lsp.catalog.model import OpDef
from mlir_lsp.catalog.versions import EVERY_VERSION, REFERENCE
from mlir_lsp.ir.affine import AffineMap, Dim, Expr, combine
from mlir_lsp.ir.attributes import ArrayAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import F64, I1, I32, INDEX, ComplexType, FloatType, is_signless
from mlir_lsp.syntax.tree.form import Form, Operand, Reading

CASTS = ("signed", "unsigned")
FIXED_TYPES: dict[str, Type] = {str(type_): type_ for type_ in (I1, I32, F64, INDEX)}


class Body(NamedTuple):
    inputs: list[str]
    """Each input's element type: "any", the "same" as the output's, or one of `FIXED_TYPES`."""
    value: Any

    def converted_inputs(self) -> set[int]:
        def search(value: Any) -> Iterator[int]:
            if isinstance(value, list):
                if value[0] in CASTS and isinstance(value[2], int):
                    yield value[2]
                for operand in value[2:]:
                    yield from search(operand)

        return set(search(self.value))


class NamedOp(NamedTuple):
    name: str
    inputs: int
    iterators: str | None
    """A "p" or an "r" for each loop; None where the op works at any rank."""
    results: list[list[Any]]
    """Those of each operand's map."""
    bodies: dict[str, Body]
    """By the kind of the output's element type."""
    obeys_cast: bool
    """Whether its `cast` attribute can make its conversions unsigned."""

    def body_for(self, element: Type) -> Body | None:
        return self.bodies.get(_kind_of(element))

    def maps(self, factor: Callable[[str, int], int] = lambda *_: 1) -> tuple[AffineMap, ...]:
        """`factor` gives an element of the strides or the dilations."""

        def expression(result: Any) -> Expr:
            if isinstance(result, int):
                return Dim(result)
            terms = (combine("*", Dim(loop), factor(*by) if by else 1) for loop, *by in result)
            return reduce(lambda left, right: combine("+", left, right), terms)

        loops = len(self.iterators or "")
        return tuple(AffineMap(loops, 0, tuple(map(expression, each))) for each in self.results)


def _kind_of(element: Type) -> str:
    if isinstance(element, FloatType):
        return "float"
    if is_signless(element):
        return "bool" if element is I1 else "integer"
    if isinstance(element, ComplexType) and isinstance(element.element, FloatType):
        return "complex"
    return "other"


def _load() -> dict[int, dict[str, NamedOp]]:
    with open(os.path.join(os.path.dirname(__file__), "named_ops.json"), encoding="utf-8") as file:
        data = json.load(file)
    bodies = [Body(body["inputs"], body["yield"]) for body in data["bodies"]]

    def decode(entries: dict[str, Any]) -> dict[str, NamedOp]:
        return {
            key: NamedOp(
                key.partition(" ")[0],
                entry["inputs"],
                entry.get("iterators"),
                entry.get("maps", []),
                {kind: bodies[number] for kind, number in entry["bodies"].items()},
                entry.get("obeys_cast", False),
            )
            for key, entry in entries.items()
            if entry
        }

    return {each: decode(data["ops"] | data.get(str(each), {})) for each in EVERY_VERSION}


NAMED_OPS_IN = _load()
"""By version, and then by name; an op with a choice of functions by its name, a space and one."""
NAMED_OPS = NAMED_OPS_IN[REFERENCE]
NAMES = sorted({op.name for ops in NAMED_OPS_IN.values() for op in ops.values()})
"""Those of every version."""
_CHOICES = {
    "linalg.elementwise": ("kind", None),
    "linalg.elemwise_unary": ("fun", "exp"),
    "linalg.elemwise_binary": ("fun", "add"),
}
"""The attribute that chooses the function, and its default."""
WITH_BODY_OF_CHOICE = ("linalg.generic", "linalg.map", "linalg.reduce")
MOVES = ("linalg.transpose", "linalg.broadcast")
STRUCTURED = (*NAMES, "linalg.contract", *WITH_BODY_OF_CHOICE, *MOVES)


def named_op(form: Form) -> NamedOp | None:
    """The op whose inputs and body this one has."""
    found = namesake(form)
    return None if found and _brings_own_inputs(form, found) else found


def namesake(form: Form) -> NamedOp | None:
    """The op whose loops this one has, whatever its inputs."""
    key = "linalg.matmul" if form.name == "linalg.contract" else form.name
    if key in _CHOICES:
        attribute, default = _CHOICES[key]
        key += f" {form.keyword(attribute) if attribute in form.attributes else default}"
    return NAMED_OPS_IN[form.definition.version if form.definition else REFERENCE].get(key)


def _brings_own_inputs(form: Form, named: NamedOp) -> bool:
    """In generic form, an op has an operand for each of its maps. Elementwise ops imply theirs."""
    count = len(form.operands)
    if (
        form.reading is not Reading.GENERIC
        or form.name == "linalg.fill"
        or count == named.inputs + 1
    ):
        return False
    is_own = form.name == "linalg.elementwise"
    if named.iterators is None and not is_own:
        return True
    maps = form.attributes.get("indexing_maps" if is_own else "linalg.memoized_indexing_maps")
    if isinstance(maps, ArrayAttr):
        return len(maps.items) == count and not form.has_trait("ContractionOpInterface")
    return named.iterators is None


def takes_maps(definition: OpDef | None) -> bool:
    return definition is not None and "indexing_maps" in definition.attributes


def body_operands(form: Form) -> Sequence[Operand]:
    """Those that have an argument in the body. A map's output has one only since LLVM 22."""
    lacks_output = form.name == "linalg.map" and form.catalog.version < 22
    return form.operands[:-1] if lacks_output else form.operands
