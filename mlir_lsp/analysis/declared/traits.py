"""MLIR's native traits about the types of an op's operands and results."""

from collections.abc import Callable, Sequence
from itertools import combinations, zip_longest

from mlir_lsp.analysis.declared.op_values import OpValue, disagreement, operands_of, results_of
from mlir_lsp.catalog.catalog import Catalog, per_catalog
from mlir_lsp.catalog.constraints.functions import element_or_self
from mlir_lsp.catalog.constraints.kinds import is_integer, is_kind
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.codes.constraints import TYPE_CONSTRAINT, TYPE_RELATION
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import (
    RankedTensorType,
    RankedType,
    Shape,
    ShapedType,
    TensorType,
    VectorType,
    element_of,
    shapes_conflict,
    spell_shape,
)
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form

Conflict = Callable[[Type, Type], bool]
Check = Callable[[list[OpValue], list[OpValue]], Finding | None]

_MOST_DISTINCT = 64
"""How many distinct types of one op are compared pair by pair."""
_CASTS_WITH_RULES = ("memref.cast", "memref.memory_space_cast")
"""Their dialect's rules compare the same things, and report the types as cast incompatible."""


def check_traits(form: Form, definition: OpDef) -> Finding | None:
    comparisons, others = _checks_of(form.catalog, definition)
    if comparisons and form.operands and len({*form.operand_types, *form.result_types}) == 1:
        comparisons = ()
    if not comparisons and not others:
        return None
    operands, results = operands_of(form), results_of(form)
    return next(filter(None, (check(operands, results) for check in comparisons + others)), None)


@per_catalog
def _checks_of(_: Catalog, definition: OpDef) -> tuple[tuple[Check, ...], tuple[Check, ...]]:
    comparisons, others = (
        tuple(check for trait, check in table.items() if trait in definition.traits)
        for table in (_COMPARISONS, _RESULT_KINDS)
    )
    return () if definition.name in _CASTS_WITH_RULES else comparisons, others


def _first_conflict(values: Sequence[OpValue], aspect: str, conflict: Conflict) -> Finding | None:
    distinct: dict[Type, OpValue] = {}
    for value in values:
        distinct.setdefault(value.type, value)
    for first, second in combinations(list(distinct.values())[:_MOST_DISTINCT], 2):
        if conflict(first.type, second.type):
            return disagreement(aspect, first, second)
    return None


def _among_operands(aspect: str, conflict: Conflict) -> Check:
    return lambda operands, _: _first_conflict(operands, aspect, conflict)


def _among_all(aspect: str, conflict: Conflict) -> Check:
    return lambda operands, results: _first_conflict(operands + results, aspect, conflict)


def _elements_differ(left: Type, right: Type) -> bool:
    return differ(element_or_self(left), element_or_self(right))


def _ranks_differ(left: Type, right: Type) -> bool:
    return (
        isinstance(left, RankedType) and isinstance(right, RankedType) and left.rank != right.rank
    )


def _sizes_conflict(left: Type, right: Type) -> bool:
    if isinstance(left, RankedType) and isinstance(right, RankedType):
        return shapes_conflict(left.shape, right.shape)
    return {is_kind(left, "shaped"), is_kind(right, "shaped")} == {True, False}


def _shapes_conflict(left: Type, right: Type) -> bool:
    scalable = {is_kind(left, "scalable vector"), is_kind(right, "scalable vector")}
    return scalable == {True, False} or _sizes_conflict(left, right)


def _same_type(operands: list[OpValue], results: list[OpValue]) -> Finding | None:
    """MLIR compares each value with the first result, and lets dynamic sizes match any."""
    if not results:
        return None
    model = results[0].type
    for value in operands + results[1:]:
        type_ = value.type
        encodings_differ = (
            isinstance(model, RankedTensorType)
            and isinstance(type_, RankedTensorType)
            and (
                differ(model.encoding, type_.encoding)
                or bool(model.encoding) != bool(type_.encoding)
            )
        )
        if _elements_differ(model, type_) or _sizes_conflict(model, type_) or encodings_differ:
            return disagreement("the same type", value, results[0])
    return None


def _elementwise(operands: list[OpValue], results: list[OpValue]) -> Finding | None:
    def containers(values: list[OpValue]) -> list[OpValue]:
        return [value for value in values if isinstance(value.type, VectorType | TensorType)]

    def scalars(values: list[OpValue]) -> list[OpValue]:
        return [value for value in values if is_kind(value.type, "value container") is False]

    inputs, outputs = containers(operands), containers(results)
    if outputs and operands and scalars(operands) == operands:
        return disagreement("the same shape", operands[0], outputs[0])
    if inputs and (plain := scalars(results)):
        return disagreement("the same shape", inputs[0], plain[0])
    return _first_conflict(
        inputs + outputs,
        "the same shape and kind of type",
        lambda left, right: type(left) is not type(right) or _shapes_conflict(left, right),
    )


def broadcast(left: Shape, right: Shape) -> Shape | None:
    """The shape that two shapes broadcast to; None if they cannot."""
    sizes: list[int | None] = []
    for a, b in zip_longest(reversed(left), reversed(right), fillvalue=1):
        if a is None or b is None:
            known = b if a is None else a
            sizes.append(known if known is not None and known > 1 else None)
        elif a == b or 1 in (a, b):
            sizes.append(b if a == 1 else a)
        else:
            return None
    return tuple(reversed(sizes))


def _broadcastable(operands: list[OpValue], results: list[OpValue]) -> Finding | None:
    def mixed(left: Type, right: Type) -> bool:
        pair = (left, right)
        return all(any(isinstance(t, kind) for t in pair) for kind in (VectorType, TensorType))

    if fault := _first_conflict(operands + results, "the same kind of type", mixed):
        return fault
    ranked = [(v, v.type.shape) for v in operands if isinstance(v.type, RankedTensorType)]
    if not ranked:
        return None
    shape = ranked[0][1]
    for value, sizes in ranked[1:]:
        merged = broadcast(shape, sizes)
        if merged is None:
            culprit = next((v for v, own in ranked if broadcast(own, sizes) is None), ranked[0][0])
            return disagreement("shapes that broadcast", culprit, value)
        shape = merged
    for result in results:
        type_ = result.type
        if isinstance(type_, RankedTensorType) and shapes_conflict(
            shape, type_.shape[max(type_.rank - len(shape), 0) :]
        ):
            message = (
                f"{result} of '{result.form.name}' must have the shape {spell_shape(shape)}"
                f" that its operands broadcast to, but is '{type_}'"
            )
            return Finding(result.span, message, code=TYPE_RELATION)
    return None


def _results_hold(what: str, test: Callable[[Type], bool | None]) -> Check:
    def check(_: list[OpValue], results: list[OpValue]) -> Finding | None:
        for result in results:
            type_ = result.type
            while isinstance(type_, ShapedType):
                type_ = element_of(type_)
            if test(type_) is False:
                name = result.form.name
                message = f"{result} of '{name}' must hold {what}, but is '{result.type}'"
                return Finding(result.span, message, code=TYPE_CONSTRAINT)
        return None

    return check


_COMPARISONS: dict[str, Check] = {
    "SameTypeOperands": _among_operands("the same type", differ),
    "SameOperandsAndResultType": _same_type,
    "SameOperandsElementType": _among_operands("the same element type", _elements_differ),
    "SameOperandsAndResultElementType": _among_all("the same element type", _elements_differ),
    "SameOperandsAndResultRank": _among_all("the same rank", _ranks_differ),
    "SameOperandsShape": _among_operands("the same shape", _shapes_conflict),
    "SameOperandsAndResultShape": _among_all("the same shape", _shapes_conflict),
    "Elementwise": _elementwise,
    "ResultsBroadcastableShape": _broadcastable,
}
"""Checks that pass when all types are one."""

_RESULT_KINDS: dict[str, Check] = {
    "ResultsAreFloatLike": _results_hold("floats", lambda t: is_kind(t, "float")),
    "ResultsAreBoolLike": _results_hold("i1", lambda t: is_integer(t, "any", 1)),
    "ResultsAreSignlessIntegerLike": _results_hold(
        "signless integers or index", lambda t: is_kind(t, "index") or is_integer(t, "signless", 0)
    ),
}
