"""The loops of a structured op, and how they index its operands."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from mlir_lsp.dialects.linalg.named import NamedOp, namesake, takes_maps
from mlir_lsp.ir.affine import AffineMap, Dim
from mlir_lsp.ir.attributes import ArrayAttr, DialectAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.elements import integers
from mlir_lsp.ir.types import BaseMemRefType, MemRefType, RankedTensorType, Shape, TensorType
from mlir_lsp.syntax.tree.form import Form, Operand

CONTAINER = (TensorType, BaseMemRefType)
RANKED = (RankedTensorType, MemRefType)
MEMOIZED_MAPS = "linalg.memoized_indexing_maps"
"""Where the generic form of a named op keeps its maps. LLVM trusts it."""


class Loops(NamedTuple):
    maps: tuple[AffineMap, ...]
    iterators: str
    """A "p" for each parallel loop and an "r" for each reduction."""


def _declared_group(form: Form, index: int) -> Sequence[Operand]:
    assert form.definition
    return form.group(form.definition.operands[index].name)


def inputs_of(form: Form) -> Sequence[Operand]:
    return _declared_group(form, 0)


def outputs_of(form: Form) -> Sequence[Operand]:
    return _declared_group(form, 1)


def shape_of(type_: Type) -> Shape:
    """A vector counts as a scalar."""
    return type_.shape if isinstance(type_, RANKED) else ()


def spell_shape(shape: Sequence[int | None]) -> str:
    return f"[{', '.join('?' if size is None else str(size) for size in shape)}]"


def scalar_of(type_: Type) -> Type:
    """The type that an operand has in the body."""
    return type_.element if isinstance(type_, RANKED) else type_


def projection(loops: int, kept: Sequence[int]) -> AffineMap:
    return AffineMap(loops, 0, tuple(map(Dim, kept)))


@lru_cache(maxsize=1024)
def _maps(attribute: Attribute | None) -> tuple[AffineMap, ...] | None:
    if not isinstance(attribute, ArrayAttr):
        return None
    maps = tuple(item for item in attribute.items if isinstance(item, AffineMap))
    return maps if len(maps) == len(attribute.items) else None


@lru_cache(maxsize=256)
def _iterators(attribute: Attribute | None) -> str | None:
    if not isinstance(attribute, ArrayAttr):
        return None
    words = [item.get("value") for item in attribute.items if isinstance(item, DialectAttr)]
    known = len(words) == len(attribute.items) and all(isinstance(word, str) for word in words)
    return "".join(word[0] for word in words) if known else None


def written_maps(form: Form) -> tuple[AffineMap, ...] | None:
    """The op's `indexing_maps`, if it is one that heeds them."""
    return _maps(form.attributes.get("indexing_maps")) if takes_maps(form.definition) else None


def loops_of(form: Form) -> Loops | None:
    """Those of an op whose operand counts and own attributes are right. None is unknown."""
    maps = written_maps(form)
    if form.name == "linalg.generic":
        iterators = _iterators(form.attributes.get("iterator_types"))
        return None if maps is None or iterators is None else Loops(maps, iterators)
    if form.name == "linalg.contract":
        if not maps:
            return None
        kept = maps[-1].dim_positions or ()
        return Loops(maps, "".join("rp"[loop in kept] for loop in range(maps[-1].dims)))
    named = namesake(form)
    if named is None:
        return _loops_by_dimensions(form)
    has_maps = takes_maps(form.definition)
    if named.iterators is not None:
        if not has_maps:
            maps = _maps(form.attributes.get(MEMOIZED_MAPS))
        maps = _fixed_maps(form, named) if maps is None else maps
        return None if maps is None else Loops(maps, named.iterators)
    rank = len(shape_of(form.operands[-1].type))
    if maps is None:
        whole, scalar = projection(rank, range(rank)), projection(rank, ())
        maps = tuple(whole if has_maps or shape_of(t) else scalar for t in form.operand_types)
    return Loops(maps, "p" * rank)


def _fixed_maps(form: Form, named: NamedOp) -> tuple[AffineMap, ...] | None:
    factors: dict[str, Sequence[int]] = {}
    for name in ("strides", "dilations"):
        if name in form.attributes and form.definition and name in form.definition.attributes:
            if not (values := integers(form.attributes[name])):
                return None
            factors[name] = values
    return named.maps(lambda name, index: factors[name][index] if name in factors else 1)


def _loops_by_dimensions(form: Form) -> Loops | None:
    inputs, outputs = inputs_of(form), outputs_of(form)
    if not outputs:
        return None
    listed = form.integers("dimensions") or ()
    rank = len(shape_of((inputs if form.name == "linalg.reduce" else outputs)[0].type))
    whole = projection(rank, range(rank))
    rest = projection(rank, [loop for loop in range(rank) if loop not in listed])
    match form.name:
        case "linalg.reduce":
            iterators = "".join("pr"[loop in listed] for loop in range(rank))
            return Loops((whole,) * len(inputs) + (rest,) * len(outputs), iterators)
        case "linalg.broadcast":
            return Loops((rest, whole), "p" * rank)
        case "linalg.transpose":
            order = form.integers("permutation") or ()
            inverse = sorted(range(len(order)), key=order.__getitem__)
            return Loops((projection(rank, inverse), whole), "p" * rank)
        case "linalg.map":
            return Loops((whole,) * len(form.operands), "p" * rank)
    return None
